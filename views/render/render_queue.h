#pragma once

#include "views/render/sprite.h"

#include <memory>
#include <span>
#include <vector>

namespace hardstart {

/// A run of sprites that one draw call covers.
struct Batch {
    DrawState state;
    int firstSprite = 0;
    int spriteCount = 0;
};

struct DrawList {
    std::vector<std::span<const SpriteVertex>> layers; ///< lowest first; four vertices to a sprite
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
    const QTransform &placing() const { return m_placing; }
    /// Takes in another queue's own sprites for this frame, where they lie. It keeps them, so what
    /// has not changed need not be built again. They go under equal ones of this queue's own.
    void include(std::shared_ptr<const RenderQueue> kept);
    void clear();
    int size() const;

    /// Empties the queue, sorted by height and then by state. Sprites that are equal in both stay
    /// in the order they came. The list lasts until the queue next changes.
    const DrawList &take();

private:
    /// Its memory is kept from frame to frame.
    struct Layer {
        int height = 0;
        DrawState state;
        std::vector<SpriteVertex> vertices;

        int size() const { return static_cast<int>(vertices.size() / 4); }
    };

    Layer &layerOf(int height, DrawState state);

    QTransform m_placing;
    bool m_isPlacing = false;
    std::vector<Layer> m_layers; ///< in order of height and state
    size_t m_lastLayer = 0;      ///< which most often takes the next sprite too
    std::vector<std::shared_ptr<const RenderQueue>> m_included;
    bool m_isTaken = false; ///< so all that it holds is only there for the list's sake
    DrawList m_list;
};

} // namespace hardstart
