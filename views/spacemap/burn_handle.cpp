#include "views/spacemap/burn_handle.h"

namespace hardstart {
namespace {

constexpr double slack = 20;   // px from the node at which the knob rests
constexpr double perFold = 18; // px in which the burn grows e times
constexpr double mostFolds = 10;
constexpr double snap = 0.09; // rad

} // namespace

BurnHandle::BurnHandle(const Forecast &forecast, size_t index, const Camera &camera)
    : axes(forecast.game, forecast.burns, index), turn(camera.turn()),
      node(camera.toScreen(forecast.at(forecast.burns[index].time)))
{
    const Vec2 deltaV = forecast.burns[index].deltaV;
    const Vec2 pull = (deltaV == Vec2{} ? axes.forward : deltaV.unit()).rotated(turn) *
                      (slack + perFold * std::log1p(deltaV.length()));
    knob = node + QPointF(pull.x, -pull.y);
}

Vec2 BurnHandle::deltaVAt(QPointF pixel) const
{
    const Vec2 pull = Vec2{pixel.x() - node.x(), node.y() - pixel.y()}.rotated(-turn);
    Vec2 way = pull.unit();
    for (const Vec2 axis : {axes.forward, axes.sideways, -axes.forward, -axes.sideways}) {
        if (dot(way, axis) > std::cos(snap))
            way = axis;
    }
    return way * std::expm1(std::clamp((pull.length() - slack) / perFold, 0.0, mostFolds));
}

} // namespace hardstart
