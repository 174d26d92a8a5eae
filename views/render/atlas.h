#pragma once

#include <QHash>
#include <QImage>
#include <QRectF>

#include <memory>
#include <optional>
#include <vector>

class QSvgRenderer;

namespace hardstart {

/// One texture's worth of pictures.
struct AtlasPage {
    QImage image;
    int revision = 0; ///< grows whenever `image` changes
};

/// Where a picture lies in an atlas, and where it belongs when drawn.
struct AtlasRegion {
    const AtlasPage *page = nullptr; ///< null for a blank picture
    QRect pixels;                    ///< on the page
    QRectF bounds;                   ///< the same area in the picture's own units, y down

    bool operator==(const AtlasRegion &) const = default;
};

/// Packs pictures onto pages, trimming their blank edges and keeping the offsets.
class Atlas
{
public:
    /// Clear pixels round each picture, so that mipmaps up to `mipLevels` do not bleed.
    static constexpr int gutter = 8;
    static constexpr int mipLevels = 3;

    explicit Atlas(int pageSize = 2048);

    std::optional<AtlasRegion> find(const QString &key) const;
    /// Adds `image`, which covers `bounds` in the picture's own units.
    AtlasRegion insert(const QString &key, const QImage &image, const QRectF &bounds);
    /// Adds a drawing whose own units are those of its view box.
    AtlasRegion insert(const QString &key, QSvgRenderer &drawing, double pixelsPerUnit);

    /// Forgets every picture. Regions handed out before are then no longer valid.
    void clear();
    int pagesInUse() const { return m_regions.isEmpty() ? 0 : m_page + 1; }

private:
    int largestPicture() const { return m_pageSize - 2 * gutter; }
    QPoint reserve(QSize size);

    int m_pageSize;
    std::vector<std::unique_ptr<AtlasPage>> m_pages;
    QHash<QString, AtlasRegion> m_regions;
    // Pictures fill shelves from left to right, and shelves fill a page from top to bottom.
    int m_page = 0;
    QPoint m_cursor{gutter, gutter};
    int m_shelfHeight = 0;
};

} // namespace hardstart
