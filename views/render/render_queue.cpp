#include "views/render/render_queue.h"

#include <span>

namespace hardstart {

void RenderQueue::setPlacing(const QTransform &placing)
{
    m_placing = placing;
    m_isPlacing = !placing.isIdentity();
}

void RenderQueue::add(int height, const Sprite &sprite)
{
    if (sprite.state.shader == Shader::Picture && !sprite.state.page)
        return;
    std::vector<SpriteVertex> &layer = m_layers[{height, sprite.state}];
    layer.insert(layer.end(), sprite.corners.begin(), sprite.corners.end());
    ++m_size;
    if (!m_isPlacing)
        return;
    for (SpriteVertex &corner : std::span(layer).last(sprite.corners.size())) {
        const QPointF moved = m_placing.map(QPointF(corner.position[0], corner.position[1]));
        corner.position = {static_cast<float>(moved.x()), static_cast<float>(moved.y())};
    }
}

const DrawList &RenderQueue::take()
{
    auto &[vertices, batches] = m_list;
    vertices.clear();
    batches.clear();
    std::erase_if(m_layers, [](const auto &layer) { return layer.second.empty(); });
    for (auto &[key, layer] : m_layers) {
        if (batches.empty() || batches.back().state != key.second)
            batches.push_back({key.second, static_cast<int>(vertices.size() / 4), 0});
        batches.back().spriteCount += static_cast<int>(layer.size() / 4);
        vertices.insert(vertices.end(), layer.begin(), layer.end());
        layer.clear();
    }
    m_size = 0;
    return m_list;
}

} // namespace hardstart
