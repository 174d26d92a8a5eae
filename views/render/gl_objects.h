#pragma once

#include "views/render/atlas.h"

#include <QOpenGLBuffer>
#include <QOpenGLTexture>

#include <span>

/// Owners of OpenGL objects. They are made, used and destroyed with their context current.
namespace hardstart {

/// A buffer that holds one type of element for one purpose.
template <typename Element, QOpenGLBuffer::Type purpose>
class GlBuffer
{
public:
    explicit GlBuffer(QOpenGLBuffer::UsagePattern usage)
    {
        m_buffer.create();
        m_buffer.setUsagePattern(usage);
    }
    ~GlBuffer() { m_buffer.destroy(); }
    Q_DISABLE_COPY_MOVE(GlBuffer)

    void bind() { m_buffer.bind(); }
    size_t size() const { return m_size; }
    void upload(std::span<const Element> elements)
    {
        bind();
        m_buffer.allocate(elements.data(), static_cast<int>(elements.size_bytes()));
        m_size = elements.size();
    }

private:
    QOpenGLBuffer m_buffer{purpose};
    size_t m_size = 0;
};

/// The mipmapped copy of an atlas page.
class PageTexture
{
public:
    /// Binds the texture, first bringing it up to date with `page`.
    void bind(const AtlasPage &page);

private:
    QOpenGLTexture m_texture{QOpenGLTexture::Target2D};
    int m_revision = -1;
};

} // namespace hardstart
