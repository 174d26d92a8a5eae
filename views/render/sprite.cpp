#include "views/render/sprite.h"

#include "views/render/camera.h"

#include <algorithm>

namespace hardstart {
namespace {

std::array<float, 2> floats(Vec2 vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

std::array<float, 4> floats(double a, double b = 0, double c = 0, double d = 0)
{
    return {static_cast<float>(a), static_cast<float>(b), static_cast<float>(c),
            static_cast<float>(d)};
}

std::array<Vec2, 4> cornersOf(const QRectF &area)
{
    return {toVec2(area.topLeft()), toVec2(area.topRight()), toVec2(area.bottomRight()),
            toVec2(area.bottomLeft())};
}

/// A sprite whose shader sees the coordinates of `area`, laid along two axes from `origin`.
Sprite shaded(Shader shader, const QRectF &area, Vec2 origin, Vec2 xAxis, Vec2 yAxis, Ink ink,
              std::array<float, 4> shape)
{
    Sprite sprite{{shader}};
    std::ranges::transform(cornersOf(area), sprite.corners.begin(), [&](Vec2 uv) {
        return SpriteVertex{floats(origin + xAxis * uv.x + yAxis * uv.y), floats(uv), ink, shape};
    });
    return sprite;
}

} // namespace

Ink Ink::paint(const QColor &colour, double opacity)
{
    Ink ink;
    colour.getRgbF(&ink.red, &ink.green, &ink.blue, &ink.alpha);
    const float alpha = std::exchange(ink.alpha, 1);
    return ink.faded(opacity * alpha);
}

Ink Ink::light(const QColor &colour, double strength)
{
    return Ink{colour.redF(), colour.greenF(), colour.blueF(), 0}.faded(strength);
}

Ink Ink::faded(double opacity) const
{
    const auto factor = static_cast<float>(opacity);
    return {red * factor, green * factor, blue * factor, alpha * factor};
}

Sprite Sprite::picture(const AtlasRegion &region, const QTransform &toScene, Ink ink,
                       const Crop &crop)
{
    Sprite sprite{{Shader::Picture, region.page}};
    const auto local = cornersOf(region.bounds);
    const auto texels = cornersOf(region.pixels);
    const double pageSize = region.page ? region.page->image.width() : 1;
    for (size_t index = 0; index < local.size(); ++index) {
        const Vec2 position = toVec2(toScene.map(toPoint(local[index])));
        const double depth = crop.normal == Vec2{} ? 1 : dot(crop.point - position, crop.normal);
        sprite.corners[index] = {floats(position), floats(texels[index] / pageSize), ink,
                                 floats(depth)};
    }
    return sprite;
}

Sprite Sprite::stroke(Vec2 from, Vec2 to, double width, double feather, Ink ink, Dashes dashes)
{
    const double length = (to - from).length();
    const Vec2 along = length > 0 ? (to - from) / length : Vec2{1, 0};
    const double reach = width / 2 + feather;
    return shaded(Shader::Stroke, {-reach, -reach, length + 2 * reach, 2 * reach}, from, along,
                  along.perpendicular(), ink,
                  floats(length, width / 2, dashes.period, dashes.phase));
}

Sprite Sprite::quad(const std::array<Vec2, 4> &corners, Ink ink)
{
    Sprite sprite{{Shader::Stroke}};
    std::ranges::transform(corners, sprite.corners.begin(), [&](Vec2 corner) {
        return SpriteVertex{floats(corner), floats(corner - corners[0]), ink, floats(0, 1e9)};
    });
    return sprite;
}

Sprite Sprite::fill(const Upright &left, const Upright &right, double feather)
{
    // It is a piece of a stroke so wide that only the upper edge comes near it.
    const double width = right.x - left.x;
    const double radius = 2 * std::max(left.top - left.bottom, right.top - right.bottom) + width;
    const auto corner = [&](const Upright &side, double y, Ink ink) {
        const Vec2 uv{side.x - left.x, feather > 0 ? radius + y - side.top : 0};
        return SpriteVertex{floats(Vec2{side.x, y}), floats(uv), ink,
                            floats(width, feather > 0 ? radius : 1e9)};
    };
    return {{Shader::Stroke},
            {corner(left, left.top + feather, left.topInk),
             corner(right, right.top + feather, right.topInk),
             corner(right, right.bottom, right.bottomInk),
             corner(left, left.bottom, left.bottomInk)}};
}

Sprite Sprite::glow(Vec2 centre, double radius, Ink ink)
{
    return shaded(Shader::Glow, {-1, -1, 2, 2}, centre, {radius, 0}, {0, radius}, ink, {});
}

Sprite Sprite::flame(const Flame &flame, Ink ink)
{
    const double width = std::max(flame.mouthWidth, flame.endWidth);
    return shaded(
        Shader::Flame, {0, -1, 1, 2}, flame.mouth, flame.direction * flame.length,
        flame.direction.perpendicular() * (width / 2), ink,
        floats(flame.mouthWidth / width, flame.endWidth / width, flame.bands, flame.time));
}

} // namespace hardstart
