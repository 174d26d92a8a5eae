#pragma once

#include <array>
#include <memory>
#include <vector>

namespace hardstart::schematic {

/// A long array that takes memory only round the items that have been touched.
template <typename Item>
class PagedArray
{
public:
    void resize(size_t size) { m_pages.resize(size / pageSize + 1); }

    Item &operator[](size_t index)
    {
        std::unique_ptr<Page> &page = m_pages[index / pageSize];
        if (!page)
            page = std::make_unique<Page>();
        return (*page)[index % pageSize];
    }

private:
    static constexpr size_t pageSize = 256;
    using Page = std::array<Item, pageSize>;

    std::vector<std::unique_ptr<Page>> m_pages;
};

} // namespace hardstart::schematic
