#include "views/render/render_queue.h"

#include <algorithm>
#include <map>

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
    if (m_isTaken)
        clear();
    std::vector<SpriteVertex> &vertices = layerOf(height, sprite.state).vertices;
    vertices.insert(vertices.end(), sprite.corners.begin(), sprite.corners.end());
    if (!m_isPlacing)
        return;
    for (SpriteVertex &corner : std::span(vertices).last(sprite.corners.size())) {
        const QPointF moved = m_placing.map(QPointF(corner.position[0], corner.position[1]));
        corner.position = {static_cast<float>(moved.x()), static_cast<float>(moved.y())};
    }
}

void RenderQueue::include(std::shared_ptr<const RenderQueue> kept)
{
    if (m_isTaken)
        clear();
    m_included.push_back(std::move(kept));
}

void RenderQueue::clear()
{
    std::erase_if(m_layers, [](const Layer &layer) { return layer.vertices.empty(); });
    for (Layer &layer : m_layers)
        layer.vertices.clear();
    m_included.clear();
    m_isTaken = false;
}

int RenderQueue::size() const
{
    const auto countOwn = [](const RenderQueue &queue) {
        int count = 0;
        for (const Layer &layer : queue.m_layers)
            count += layer.size();
        return count;
    };
    int count = countOwn(*this);
    for (const auto &kept : m_included)
        count += countOwn(*kept);
    return m_isTaken ? 0 : count;
}

const DrawList &RenderQueue::take()
{
    if (m_isTaken)
        clear();
    std::multimap<std::pair<int, DrawState>, const Layer *> sorted;
    const auto gather = [&sorted](const RenderQueue &queue) {
        for (const Layer &layer : queue.m_layers) {
            if (layer.size() > 0)
                sorted.emplace(std::pair(layer.height, layer.state), &layer);
        }
    };
    for (const auto &kept : m_included)
        gather(*kept);
    gather(*this);

    auto &[layers, batches] = m_list;
    layers.clear();
    batches.clear();
    int taken = 0;
    for (const auto &[key, layer] : sorted) {
        if (batches.empty() || batches.back().state != layer->state)
            batches.push_back({layer->state, taken, 0});
        batches.back().spriteCount += layer->size();
        taken += layer->size();
        layers.emplace_back(layer->vertices);
    }
    m_isTaken = true;
    return m_list;
}

} // namespace hardstart
