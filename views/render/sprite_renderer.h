#pragma once

#include "views/render/gl_objects.h"
#include "views/render/render_queue.h"

#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <QSurfaceFormat>

#include <map>

namespace hardstart {

struct FrameCost {
    int sprites = 0;
    int drawCalls = 0;
    double driverSeconds = 0; ///< in OpenGL's calls
    double ownSeconds = 0;    ///< all the rest of the frame, as far as its owner has timed it
};

/// Draws a queue of sprites. Lives, like its OpenGL objects, with one context current, and must
/// not be used again once an atlas that it has drawn from is gone.
class SpriteRenderer : private QOpenGLFunctions
{
public:
    /// OpenGL 3.3, core profile.
    static QSurfaceFormat surfaceFormat();
    /// Whether this display can give that format to a widget.
    static bool isSupported();

    SpriteRenderer();

    /// Clears to `background`, then draws and empties `queue`.
    FrameCost draw(RenderQueue &queue, const QMatrix4x4 &projection, const QColor &background);

private:
    void provideIndices(size_t spriteCount);

    std::array<QOpenGLShaderProgram, shaderCount> m_programs;
    QOpenGLVertexArrayObject m_layout;
    GlBuffer<SpriteVertex, QOpenGLBuffer::VertexBuffer> m_vertices{QOpenGLBuffer::StreamDraw};
    GlBuffer<GLuint, QOpenGLBuffer::IndexBuffer> m_indices{QOpenGLBuffer::StaticDraw};
    std::map<const AtlasPage *, PageTexture> m_textures;
};

} // namespace hardstart
