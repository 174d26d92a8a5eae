#include "views/render/atlas.h"

#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>
#include <span>

namespace hardstart {
namespace {

QRect paintedArea(const QImage &image)
{
    QRect area;
    const auto painted = [](QRgb pixel) { return qAlpha(pixel) != 0; };
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb *>(image.constScanLine(y)), image.width());
        const auto first = std::ranges::find_if(row, painted);
        if (first == row.end())
            continue;
        const auto end = std::ranges::find_if(row.rbegin(), row.rend(), painted).base();
        area |= QRect(first - row.begin(), y, end - first, 1);
    }
    return area;
}

} // namespace

Atlas::Atlas(int pageSize) : m_pageSize(pageSize) {}

std::optional<AtlasRegion> Atlas::find(const QString &key) const
{
    const auto found = m_regions.constFind(key);
    return found == m_regions.cend() ? std::nullopt : std::optional(*found);
}

AtlasRegion Atlas::insert(const QString &key, const QImage &image, const QRectF &bounds)
{
    QImage source = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    source.setDevicePixelRatio(1);
    if (std::max(source.width(), source.height()) > largestPicture())
        source = source.scaled(largestPicture(), largestPicture(), Qt::KeepAspectRatio,
                               Qt::SmoothTransformation);

    AtlasRegion region;
    if (const QRect painted = paintedArea(source); !painted.isEmpty()) {
        const QPoint place = reserve(painted.size());
        AtlasPage &page = *m_pages[m_page];
        QPainter(&page.image).drawImage(place, source, painted);
        ++page.revision;

        // A rim of one clear pixel lets filtering soften edges that the trim cut flush.
        const QMargins rim(1, 1, 1, 1);
        QTransform toUnits = QTransform::fromTranslate(bounds.left(), bounds.top());
        toUnits.scale(bounds.width() / source.width(), bounds.height() / source.height());
        region = {&page, QRect(place, painted.size()) + rim,
                  toUnits.mapRect(QRectF(painted + rim))};
    }
    m_regions.insert(key, region);
    return region;
}

AtlasRegion Atlas::insert(const QString &key, QSvgRenderer &drawing, double pixelsPerUnit)
{
    const QRectF box = drawing.viewBoxF();
    const double scale =
        std::min(pixelsPerUnit, largestPicture() / std::max({box.width(), box.height(), 1.0}));
    QImage image((box.size() * scale).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        drawing.render(&painter);
    }
    return insert(key, image, box);
}

void Atlas::clear()
{
    for (int index = 0; index < std::min<int>(pagesInUse(), m_pages.size()); ++index)
        m_pages[index]->image.fill(Qt::transparent);
    m_regions.clear();
    m_page = 0;
    m_cursor = {gutter, gutter};
    m_shelfHeight = 0;
}

QPoint Atlas::reserve(QSize size)
{
    size += QSize(gutter, gutter);
    if (m_cursor.x() + size.width() > m_pageSize) {
        m_cursor = {gutter, m_cursor.y() + m_shelfHeight};
        m_shelfHeight = 0;
    }
    if (m_cursor.y() + size.height() > m_pageSize) {
        ++m_page;
        m_cursor = {gutter, gutter};
        m_shelfHeight = 0;
    }
    if (m_page == std::ssize(m_pages)) {
        QImage blank(m_pageSize, m_pageSize, QImage::Format_RGBA8888_Premultiplied);
        blank.fill(Qt::transparent);
        m_pages.push_back(std::make_unique<AtlasPage>(AtlasPage{std::move(blank)}));
    }
    const QPoint place = m_cursor;
    m_cursor.rx() += size.width();
    m_shelfHeight = std::max(m_shelfHeight, size.height());
    return place;
}

} // namespace hardstart
