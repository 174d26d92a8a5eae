#include "editor/tools/finishing_tools.h"

namespace hardstart {

QString HullTool::hint() const
{
    return tr("Drag to paint hull. Begin on painted hull, or hold Shift, to scrape it off.");
}

bool HullTool::wouldScrape(const Pointer &pointer) const
{
    return pointer.adds || plan().design.hull.contains(Tile::at(pointer.at));
}

Preview HullTool::preview(const Pointer &pointer) const
{
    const Tile tile = Tile::at(pointer.at);
    Preview result{.tiles = {tile}, .showsGrid = true};
    if (options().symmetric)
        result.tiles.insert(tile.mirrored());
    if (!m_last && plan().hull.contains(tile) && !plan().design.hull.contains(tile))
        result.note = tr("This hull carries a part or a pipe, and goes when they do");
    return result;
}

void HullTool::press(const Pointer &pointer)
{
    m_scrapes = wouldScrape(pointer);
    m_last = pointer.at;
    document().history().beginGesture();
    move(pointer);
}

void HullTool::move(const Pointer &pointer)
{
    if (!m_last)
        return;
    // A quick stroke skips over tiles.
    const Vec2 from = *m_last;
    m_last = pointer.at;
    const int steps = 1 + qRound((pointer.at - from).length() / (hexSide / 2));
    Edit edit;
    std::vector<Tile> &tiles = m_scrapes ? edit.removeHull : edit.addHull;
    for (int step = 1; step <= steps; ++step) {
        tiles.push_back(Tile::at(from + (pointer.at - from) * step / steps));
        if (options().symmetric)
            tiles.push_back(tiles.back().mirrored());
    }
    document().history().apply(edit, m_scrapes ? tr("Scrape off hull") : tr("Paint hull"));
}

bool HullTool::cancel()
{
    document().history().endGesture();
    return std::exchange(m_last, std::nullopt).has_value();
}

QString NoteTool::hint() const
{
    return tr("Click a tile to write or change its note. Drag a note's pin to move it.");
}

Preview NoteTool::preview(const Pointer &pointer) const
{
    const Tile tile = Tile::at(pointer.at);
    Preview result{.tiles = {tile}, .showsGrid = true};
    if (m_pressed && *m_pressed != tile && plan().design.notes.contains(*m_pressed)) {
        result.line = {m_pressed->centre(), tile.centre()};
        if (plan().design.notes.contains(tile))
            result.refuse(tr("That tile has a note already"));
    }
    return result;
}

void NoteTool::release(const Pointer &pointer)
{
    const std::optional<Tile> from = std::exchange(m_pressed, std::nullopt);
    const Tile tile = Tile::at(pointer.at);
    Notes notes = plan().design.notes;
    if (from == tile) {
        m_ask(tile);
    } else if (from && notes.contains(*from) && !notes.contains(tile)) {
        notes[tile] = notes.extract(*from).mapped();
        document().history().apply({.notes = notes}, tr("Move a note"));
    }
}

bool NoteTool::cancel()
{
    return std::exchange(m_pressed, std::nullopt).has_value();
}

QString Eyedropper::hint() const
{
    return tr("Click a part or a pipe to build more like it, with the same settings.");
}

Preview Eyedropper::preview(const Pointer &pointer) const
{
    return {.hovered = pickSolid(plan(), pointer)};
}

void Eyedropper::release(const Pointer &pointer)
{
    if (const std::optional<Subject> sample = pickSolid(plan(), pointer))
        finish(*sample);
}

} // namespace hardstart
