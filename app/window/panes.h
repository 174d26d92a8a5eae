#pragma once

namespace hardstart {

class Dock;
class EnginePanel;
class EventLog;
class HexCanvas;
class Inspector;
class PartPalette;
class PlotsPanel;
class ReportPanel;
class SchematicPane;
class SpacemapPanel;

/// The panes that every layout shares, for the menus and decks that work them. The window owns
/// them.
struct Panes {
    HexCanvas *canvas = nullptr;
    SchematicPane *schematic = nullptr;
    PartPalette *palette = nullptr;
    Inspector *inspector = nullptr;
    PlotsPanel *plots = nullptr;
    SpacemapPanel *spacemap = nullptr;
    EventLog *events = nullptr;
    ReportPanel *report = nullptr;
    EnginePanel *engines = nullptr;

    Dock *paletteDock = nullptr;
    Dock *inspectorDock = nullptr;
    Dock *plotsDock = nullptr;
    Dock *sequencesDock = nullptr;
    Dock *reportDock = nullptr;
};

} // namespace hardstart
