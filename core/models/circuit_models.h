#pragma once

#include "core/models/diagnostic_model.h"

namespace hardstart {

/// Every node but the vacuum. Pruned ones are dimmed.
class NodeModel : public DiagnosticModel
{
    Q_OBJECT

public:
    enum { Name, Place, Pressure, Network };

    explicit NodeModel(QObject *parent = nullptr);

    /// A part or a pipe concerns the nodes at its ends too.
    std::vector<bool> rowsConcerning(const Subjects &subjects) const override;

protected:
    int countRows(const Diagnostics &diagnostics) const override;
    Cell cell(int row, int column) const override;
    QList<Origin> originsAt(int row) const override;
    bool isDimmed(int row) const override;
};

/// Every element, those of parts and pipes first. Pruned ones are dimmed.
class ElementModel : public DiagnosticModel
{
    Q_OBJECT

public:
    enum { Name, Place, Kind, Flow, Drop, From, To, FromSlope, ToSlope };

    explicit ElementModel(QObject *parent = nullptr);

    /// A corner concerns the elements that end there too.
    std::vector<bool> rowsConcerning(const Subjects &subjects) const override;

protected:
    int countRows(const Diagnostics &diagnostics) const override;
    Cell cell(int row, int column) const override;
    QList<Origin> originsAt(int row) const override;
    bool isDimmed(int row) const override;
    void refresh() override;

private:
    std::vector<circuit::ElementId> m_order;
};

/// The elements that were left out of the solve, and why. Parts and pipes come first.
class PrunedModel : public DiagnosticModel
{
    Q_OBJECT

public:
    enum { Name, Place, Reason };

    explicit PrunedModel(QObject *parent = nullptr);

    /// The short form is one or two words.
    static QString reasonFor(const CircuitPicture::Element &element, bool isShort = false);

protected:
    int countRows(const Diagnostics &diagnostics) const override;
    Cell cell(int row, int column) const override;
    QList<Origin> originsAt(int row) const override;
    void refresh() override;

private:
    std::vector<circuit::ElementId> m_pruned;
};

/// The entries of the networks' matrices, set along the diagonal of one matrix.
class MatrixModel : public DiagnosticModel
{
    Q_OBJECT

public:
    enum { Row, Column, Value };
    using Entry = circuit::MatrixEntry;

    explicit MatrixModel(QObject *parent = nullptr);

    const Entry &entryAt(int row) const { return m_entries[row]; }
    /// The unknowns of each network in turn.
    std::vector<int> blockSizes() const;
    /// The entries that join two unknowns of the subjects.
    std::vector<bool> rowsConcerning(const Subjects &subjects) const override;

protected:
    int countRows(const Diagnostics &diagnostics) const override;
    Cell cell(int row, int column) const override;
    QList<Origin> originsAt(int row) const override;
    void refresh() override;

private:
    /// The pressure of a node, or else the flow through a source.
    struct Unknown {
        circuit::NodeId node = circuit::ground;
        circuit::ElementId source = -1;
    };

    std::vector<Unknown> m_unknowns;
    std::vector<Entry> m_entries;
};

} // namespace hardstart
