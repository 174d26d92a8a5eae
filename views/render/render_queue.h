#pragma once

#include "views/render/sprite.h"

#include <map>
#include <vector>

namespace hardstart {

/// A run of sprites that one draw call covers.
struct Batch {
    DrawState state;
    int firstSprite = 0;
    int spriteCount = 0;
};

struct DrawList {
    std::vector<SpriteVertex> vertices; ///< four to a sprite
    std::vector<Batch> batches;
};

/// Collects a frame's sprites in any order.
class RenderQueue
{
public:
    /// Higher sprites cover lower ones. A blank picture is dropped.
    void add(int height, const Sprite &sprite);
    /// Moves the sprites that are added from now on.
    void setPlacing(const QTransform &placing);
    int size() const { return m_size; }

    /// Empties the queue, sorted by height and then by state. Sprites that are equal in both stay
    /// in the order they came. The list lasts until the next call.
    const DrawList &take();

private:
    QTransform m_placing;
    bool m_isPlacing = false;
    int m_size = 0;
    /// By height and state. Like the list, they keep their memory from frame to frame.
    std::map<std::pair<int, DrawState>, std::vector<SpriteVertex>> m_layers;
    DrawList m_list;
};

} // namespace hardstart
