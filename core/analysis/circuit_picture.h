#pragma once

#include "core/circuit/branch_law.h"
#include "core/circuit/pruning.h"
#include "core/circuit/sparse_system.h"
#include "core/ship/ship_plan.h"

namespace hardstart {

class Simulation;

/// One solve as a plain value: every node and element, what each stands for and what became of it.
struct CircuitPicture {
    /// A part, some pipes or a corner; none of them for the vacuum and for a hose.
    struct Origin {
        int ship = 0;
        QString part;
        QList<int> pipes; ///< ids
        std::optional<Corner> corner;
    };

    struct Node {
        QString name; ///< as in World::solvedNodes()
        Origin origin;
        double pressure = 0;         // Pa
        double anchoredPressure = 0; // Pa, before the solve
        int network = -1;            ///< -1 if pruned
    };

    struct Element {
        enum class Kind {
            Pipe,
            Hose,
            Restriction,
            OneWay,
            Boosted,
            Leak,
            Conductance,
            Storage,
            PressureSource,
            FlowSource,
        };

        Kind kind = Kind::Pipe;
        Origin origin;
        circuit::NodeId from = circuit::ground;
        circuit::NodeId to = circuit::ground;
        double flow = 0; // kg/s
        circuit::Fate fate = circuit::Fate::Solved;
        std::array<circuit::Weight, 2> weights; ///< in the rows of `from` and `to`
        int run = -1;                           ///< in its ship's pipe layout
        circuit::Linearised line;               ///< about the answer, if solved; not for a source
        double value = 0;                       ///< of a source: Pa or kg/s
        circuit::Control control;

        bool isSolved() const { return fate == circuit::Fate::Solved; }
        bool isSource() const { return kind == Kind::PressureSource || kind == Kind::FlowSource; }
    };

    struct Network {
        std::vector<circuit::NodeId> nodes;        ///< the first rows
        std::vector<circuit::ElementId> sources;   ///< the rest
        std::vector<circuit::MatrixEntry> entries; ///< by row, then by column
        std::vector<double> errors;                ///< as circuit::Network::errors()

        int size() const { return static_cast<int>(nodes.size() + sources.size()); }
    };

    /// The last step's solve. With none since the connections changed, that of the coming step.
    static CircuitPicture of(const Simulation &simulation);
    static QString elementName(circuit::ElementId id) { return 'e' + QString::number(id); }

    int playerShip = 0;
    std::shared_ptr<const ShipPlan> plan; ///< of the player's ship
    double time = 0;                      // s, at the end of the step
    std::vector<Node> nodes;              ///< the vacuum first
    std::vector<Element> elements;
    std::vector<Network> networks;
};

} // namespace hardstart
