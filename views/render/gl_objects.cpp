#include "views/render/gl_objects.h"

namespace hardstart {

void PageTexture::bind(const AtlasPage &page)
{
    if (!m_texture.isStorageAllocated()) {
        m_texture.setFormat(QOpenGLTexture::RGBA8_UNorm);
        m_texture.setSize(page.image.width(), page.image.height());
        m_texture.setMipLevels(Atlas::mipLevels + 1);
        m_texture.allocateStorage(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8);
        m_texture.setMipMaxLevel(Atlas::mipLevels);
        m_texture.setMinMagFilters(QOpenGLTexture::LinearMipMapLinear, QOpenGLTexture::Linear);
        m_texture.setWrapMode(QOpenGLTexture::ClampToEdge);
    }
    if (m_revision != page.revision) {
        // This also renews the mipmaps.
        m_texture.setData(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8, page.image.constBits());
        m_revision = page.revision;
    }
    m_texture.bind();
}

} // namespace hardstart
