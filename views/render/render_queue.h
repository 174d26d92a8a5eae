#pragma once

#include "views/render/sprite.h"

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
    void setPlacing(const QTransform &placing) { m_placing = placing; }
    int size() const { return static_cast<int>(m_entries.size()); }

    /// Empties the queue, sorted by height and then by state. Sprites that are equal in both stay
    /// in the order they came.
    DrawList take();

private:
    struct Entry {
        int height;
        DrawState state;
        size_t sprite;

        auto operator<=>(const Entry &) const = default;
    };

    QTransform m_placing;
    std::vector<Entry> m_entries;
    std::vector<Sprite> m_sprites;
};

} // namespace hardstart
