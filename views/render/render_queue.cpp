#include "views/render/render_queue.h"

#include <algorithm>

namespace hardstart {

void RenderQueue::add(int height, const Sprite &sprite)
{
    if (sprite.state.shader == Shader::Picture && !sprite.state.page)
        return;
    m_entries.push_back({height, sprite.state, m_sprites.size()});
    m_sprites.push_back(sprite);
    if (m_placing.isIdentity())
        return;
    for (SpriteVertex &corner : m_sprites.back().corners) {
        const QPointF moved = m_placing.map(QPointF(corner.position[0], corner.position[1]));
        corner.position = {static_cast<float>(moved.x()), static_cast<float>(moved.y())};
    }
}

DrawList RenderQueue::take()
{
    std::ranges::sort(m_entries);
    DrawList list;
    list.vertices.reserve(4 * m_entries.size());
    for (const Entry &entry : m_entries) {
        if (list.batches.empty() || list.batches.back().state != entry.state)
            list.batches.push_back({entry.state, static_cast<int>(list.vertices.size() / 4), 0});
        ++list.batches.back().spriteCount;
        const auto &corners = m_sprites[entry.sprite].corners;
        list.vertices.insert(list.vertices.end(), corners.begin(), corners.end());
    }
    m_entries.clear();
    m_sprites.clear();
    return list;
}

} // namespace hardstart
