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
    /// Replaces what it holds with the pieces, end to end.
    void upload(const std::vector<std::span<const Element>> &pieces)
    {
        m_size = 0;
        for (const std::span<const Element> piece : pieces)
            m_size += piece.size();
        bind();
        m_buffer.allocate(static_cast<int>(m_size * sizeof(Element)));
        int offset = 0;
        for (const std::span<const Element> piece : pieces) {
            const auto bytes = static_cast<int>(piece.size_bytes());
            m_buffer.write(offset, piece.data(), bytes);
            offset += bytes;
        }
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
