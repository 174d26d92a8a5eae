#pragma once

#include "app/window/explorer_deck.h"
#include "core/explorer/generation/sector.h"
#include "core/game/game.h"
#include "core/storage/explorer_runs.h"
#include "editor/saves/save_folder.h"
#include "tests/app/flyer.h"
#include "views/canvas/contacts.h"
#include "views/explorer/hold_panel.h"

#include <QDir>
#include <QListWidget>
#include <QSettings>

namespace hardstart::testing {

class Explorer : public Flyer
{
public:
    static constexpr int patience = 240'000; // ms

    static void forgetEarlierRuns()
    {
        QSettings().clear();
        QDir(SaveFolder::pathOf(SaveFolder::Shelf::Runs)).removeRecursively();
    }

    Expedition &expedition() const { return window.explorerDeck()->expedition(); }
    const explorer::Campaign &run() const { return explorer::campaignOf(game()); }
    using Flyer::run;

    [[nodiscard]] bool settle() const
    {
        for (int round = 0; round < 2; ++round) { // the first may have the engines rated
            if (!catchUp())
                return false;
            expedition().survey();
        }
        return catchUp();
    }

    /// Paused, with the ship put beside a new contact.
    [[nodiscard]] bool beginBeside(explorer::Contact::Kind kind,
                                   const QString &difficulty = "normal")
    {
        GameState start = startRun(document.catalogue(), 6, difficulty);
        explorer::addContact(start, kind, 0, 7, 1);
        start.ships.back().body.position = {30, 0};
        start.ships.back().body.velocity = {};
        Game moored(start);
        moored.step();
        document.openGame(moored.state());
        return sitDown() && settle() && expedition().beside();
    }

    void trigger(const QString &name) const { window.findChild<QAction *>(name)->trigger(); }

    QPoint onCanvas(Vec2 at) const
    {
        return window.canvas()->mapTo(&window, window.canvas()->camera().toScreen(at).toPoint());
    }
    QPoint onHold() const
    {
        const QWidget *list = find<HoldPanel>()->list();
        return list->mapTo(&window, list->rect().center());
    }
    QPoint onWreck(const PartDesign &part) const
    {
        const Tile berth = berthOf(document.plan(), *shipAlongside(game())->plan);
        return onCanvas(berth.centre() + part.placement.at.centre());
    }
    void pull(QPoint from, QPoint to)
    {
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(window.windowHandle(), (from + to) / 2);
        QTest::mouseMove(window.windowHandle(), to);
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, to);
    }
};

inline PartDesign partOfType(const ShipDesign &design, const QString &type)
{
    return design.parts.at(
        std::ranges::find(design.parts, type, [](const auto &part) { return part.type->name; }) -
        design.parts.begin());
}

} // namespace hardstart::testing
