#pragma once

#include "core/scripting/catalogue_loader.h"
#include "editor/tools/toolbox.h"

#include <QTest>

namespace hardstart::testing {

/// An empty, paused document, worked through the player's own tools.
struct Workbench {
    Document document{loadCatalogue()};
    Toolbox toolbox{document};

    static Pointer pointer(Vec2 at) { return {at, 0.1}; }

    void click(Vec2 at) { drag(at, at); }
    void drag(Vec2 from, Vec2 to)
    {
        toolbox.press(pointer(from));
        toolbox.move(pointer(to));
        toolbox.release(pointer(to));
    }

    /// Gives the new part's id.
    QString place(const QString &type, Tile tile)
    {
        toolbox.choosePart(document.catalogue()->partType(type));
        click(tile.centre());
        toolbox.choose(Toolbox::Kind::Select);
        return document.selection().parts().value(0);
    }

    const PartDesign &part(const QString &id) const
    {
        return *partOf(document.plan(), PartRef{id});
    }
    Corner port(const QString &id, const QString &name) const
    {
        return part(id).portCorner(part(id).type->portIndex(name));
    }
    void layPipe(Corner from, Corner to) { drag(from.position(), to.position()); }

    /// A "tank", a "valve" and a "nozzle", with two pipes.
    void buildColdGas()
    {
        const QString tank = place("tank", {0, 4});
        const QString valve = place("valve", {0, 2});
        const QString nozzle = place("nozzle", {0, 0});
        layPipe(port(tank, "gas"), port(valve, "inlet"));
        layPipe(port(valve, "outlet"), port(nozzle, "inlet"));
    }

    [[nodiscard]] bool catchUp() const
    {
        return QTest::qWaitFor([this] { return document.session().isCaughtUp(); }, 60'000);
    }
};

} // namespace hardstart::testing
