#include "views/render/render_queue.h"

#include <algorithm>

namespace hardstart {

void RenderQueue::setPlacing(const QTransform &placing)
{
    m_placing = placing;
    m_isPlacing = !placing.isIdentity();
}

RenderQueue::Layer &RenderQueue::layerOf(int height, DrawState state)
{
    const auto keyOf = [](const Layer &layer) { return std::pair(layer.height, layer.state); };
    const std::pair key(height, state);
    if (m_lastLayer >= m_layers.size() || keyOf(m_layers[m_lastLayer]) != key) {
        auto found = std::ranges::lower_bound(m_layers, key, {}, keyOf);
        if (found == m_layers.end() || keyOf(*found) != key)
            found = m_layers.insert(found, {height, state, {}});
        m_lastLayer = found - m_layers.begin();
    }
    return m_layers[m_lastLayer];
}

void RenderQueue::add(int height, const Sprite &sprite)
{
    if (sprite.state.shader == Shader::Picture && !sprite.state.page)
        return;
    if (m_size++ == 0) {
        for (Layer &layer : m_layers)
            layer.vertices.clear();
    }
    std::vector<SpriteVertex> &vertices = layerOf(height, sprite.state).vertices;
    vertices.insert(vertices.end(), sprite.corners.begin(), sprite.corners.end());
    if (!m_isPlacing)
        return;
    for (SpriteVertex &corner : std::span(vertices).last(sprite.corners.size())) {
        const QPointF moved = m_placing.map(QPointF(corner.position[0], corner.position[1]));
        corner.position = {static_cast<float>(moved.x()), static_cast<float>(moved.y())};
    }
}

const DrawList &RenderQueue::take()
{
    auto &[layers, batches] = m_list;
    layers.clear();
    batches.clear();
    std::erase_if(m_layers,
                  [this](const Layer &layer) { return m_size == 0 || layer.vertices.empty(); });
    int taken = 0;
    for (const Layer &layer : m_layers) {
        if (batches.empty() || batches.back().state != layer.state)
            batches.push_back({layer.state, taken, 0});
        const auto count = static_cast<int>(layer.vertices.size() / 4);
        batches.back().spriteCount += count;
        taken += count;
        layers.emplace_back(layer.vertices);
    }
    m_size = 0;
    return m_list;
}

} // namespace hardstart
