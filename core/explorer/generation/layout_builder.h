#pragma once

#include "core/explorer/dice.h"
#include "core/parts/catalogue.h"
#include "core/ship/hex_map.h"

namespace hardstart::explorer {

/// Lays parts out and routes pipes between them, with some chance in where they go.
class LayoutBuilder
{
public:
    /// Goes on from a design, which may be empty.
    LayoutBuilder(ShipDesign design, const Catalogue &catalogue, Dice &dice);

    /// m: the corners of the box round its parts' centres, widened by their footprints.
    std::pair<Vec2, Vec2> bounds() const;

    /// As it is turned, on the nearest tile to a point where it touches no other part or pipe.
    void put(PartDesign part, Vec2 goal);
    /// Likewise, turned by chance.
    void scatter(PartDesign part, Vec2 goal);
    /// Asks for a pipe, which is routed once all parts are in. `rating` is in Pa.
    void join(Corner from, Corner to, double bore, double rating);
    /// A port of a part that is in.
    Corner port(const QString &part, const QString &name) const;

    /// Empty if some pipe has no way through.
    std::optional<ShipDesign> finish();

private:
    bool hasRoom(const PartDesign &part) const;

    ShipDesign m_design;
    HexMap m_map;
    std::vector<PipeDesign> m_wanted;
    const Catalogue &m_catalogue;
    Dice &m_dice;
};

/// A part at its defaults but for these values. Choices are given by name.
PartDesign madePart(const Catalogue &catalogue, const QString &type, const QString &id,
                    const QMap<QString, double> &values,
                    const QMap<QString, QString> &choices = {});
/// Throw InputError for a tunable that the type lacks. A value is kept within its range.
void tune(PartDesign &part, const QString &tunable, double value);
double tuned(const PartDesign &part, const QString &tunable);

/// "part.port" of a port at a corner; empty if there is none.
QString portName(const ShipDesign &design, const HexMap &map, Corner corner);

// The tags by which a player can tell a generated ship's systems apart.
inline const QString driveTag = "drive";
inline const QString steeringTag = "steering";

/// A drive with other parts round it. Those tagged as steering are plumbed: gas tanks to a
/// regulator, and that to the thrusters. Throws InputError if no layout is found.
ShipDesign outfitted(const ShipDesign &drive, const std::vector<PartDesign> &gear,
                     const Catalogue &catalogue, Dice &dice);
/// The parts tagged as the drive, with their pipes, shafts and sequences.
ShipDesign driveOf(const ShipDesign &ship);
/// Without the pipes that end at its tanks, as salvage comes.
ShipDesign withFeedsCut(ShipDesign design);

} // namespace hardstart::explorer
