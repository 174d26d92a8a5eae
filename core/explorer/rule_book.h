#pragma once

#include "core/explorer/dice.h"

#include <QJsonValue>
#include <QMap>
#include <QStringList>

#include <array>
#include <vector>

namespace hardstart::explorer {

struct Difficulty {
    QString name;
    QString label;
    QString help;
    double hurry = 0;     ///< the Adversary's speed as a share of each tier's pace; 0 for none
    double headStart = 0; // s of lead
    int credits = 0;
    double damage = 0; ///< the chance that a derelict is damaged
};

/// How to build a drive round the machinery of an example ship.
struct Recipe {
    QString name;
    QString label;
    QString example;
    QStringList drop;          ///< ids of the example's parts to leave out
    QMap<QString, double> set; ///< by "part.tunable", before scaling
    Range scale;               ///< of the example's flow
    Range volume;              // m³ of all propellant tanks together
    double pressure = 0;       // Pa in liquid tanks; 0 for the example's
    double fill = 0;
    bool regulated = false; ///< has a bottle of pressurant, or else its tanks blow down
    bool sequenced = false;
};

/// A stretch of the sector, made of bands. The last goes on for ever.
struct Tier {
    QString label;
    int bands = 0;
    double spacing = 0; // m between bands
    double pace = 0;    // m/s
    QStringList drives;
    std::array<double, 4> encounters{}; ///< weights, by Contact::Kind
    Range valuables;                    ///< credits' worth on a wreck that has any
    double thrusterThroat = 0;          // m
    Range steeringGas;                  // m³
};

/// A part that is no part of a drive.
struct Gear {
    QString type;
    QString tag;
    QMap<QString, Range> sizes;
    QMap<QString, QString> settings;
    double onWrecks = 0; ///< a chance, as is the next
    double inStores = 0;
};

struct GoodsKind {
    QString name;
    QString label;
    double price = 0; ///< credits for a kg
};

/// All of resources/explorer.json, which docs/explorer-rules.md describes.
struct Rules {
    std::vector<Difficulty> difficulties;
    std::vector<Recipe> recipes;
    std::vector<Tier> tiers;
    std::vector<Gear> gear;
    std::vector<Gear> finds;      ///< gear with dice of its own, as that of mods has
    std::vector<GoodsKind> goods; ///< the first is what a drill digs
    QStringList firstNames;
    QStringList lastNames;
    QStringList freeTunables;
    QStringList fixedTunables;
    QMap<QString, double> partPrices;  ///< by type, and "other"
    QMap<QString, double> fluidPrices; ///< for a kg, likewise
    double pricePerKilogram = 0;       ///< of a part's dry mass
    double pricePerMegajoule = 0;
    double resale = 0; ///< what a store pays, as a share of its price
    Range markup;
    double distrust = 0;    ///< the rise in prices for each point of bad name
    double escapeSpeed = 0; // m/s outward
    int holdTiles = 0;
    double partLabour = 0;   // s to fit, remove or take one
    double hoseLabour = 0;   // s
    double salvorLabour = 0; // s

    // These throw InputError for an unknown name.
    const Difficulty &difficulty(const QString &name) const;
    const Recipe &recipe(const QString &name) const;
    const GoodsKind &goodsKind(const QString &name) const;

    int tierOfBand(int band) const;
    /// The first tier in which a drive is usual.
    int tierOfDrive(const QString &name) const;
    /// m outward of the middle of a band. Band -1 is the start.
    double depthOf(int band) const;
    /// The band whose middle is next outward of a depth.
    int bandBeyond(double depth) const;
};

/// Reads a list such as "finds". Throws InputError.
std::vector<Gear> readGear(const QJsonValue &list);

/// Read on first use, with labels in the language installed by then.
const Rules &rules();

} // namespace hardstart::explorer
