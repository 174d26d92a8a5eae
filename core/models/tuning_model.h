#pragma once

#include "core/models/subject.h"
#include "core/modes/command.h"

#include <QAbstractListModel>

namespace hardstart {

/// The settings of a part or pipe, or those that several share, a row each. Qt::EditRole is the
/// live value in SI units.
/// Setting it changes the design too, unless a sequence or a controller is working that value.
/// setData() only asks for a change, which comes back through show() like any other.
class TuningModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// The value that a restart returns to.
    static constexpr int designedRole = Qt::UserRole;
    /// Whether the others are designed with another value than the subject.
    static constexpr int differsRole = Qt::UserRole + 1;

    using QAbstractListModel::QAbstractListModel;

    static TunableSpec boreSpec();

    /// `plan` is the newest, which `world` may not have caught up with. Resets only for another
    /// subject. Parts among `others` are tuned along with a part, and pipes along with a pipe.
    void show(std::shared_ptr<const ShipPlan> plan, const GameState &game, const Subject &subject,
              const Subjects &others = {});
    /// How many parts or pipes a change goes to.
    int subjectCount() const { return static_cast<int>(m_subjects.size()); }
    const TunableSpec &spec(int row) const { return m_specs[row]; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role = Qt::EditRole) override;

signals:
    void editRequested(const hardstart::Edit &edit, const QString &description);
    /// For a change to the live value alone.
    void tuneRequested(const hardstart::SetTunable &command);
    void refused(const QString &reason);

private:
    struct Values {
        double designed = 0;
        double live = 0;
        bool differs = false;

        bool operator==(const Values &) const = default;
    };

    std::vector<TunableSpec> partSpecs(const PartDesign &part) const;
    std::vector<TunableSpec> pipeSpecs() const;
    /// Says whether a setting changes the shape of a tank that stretches, and then makes the edit.
    bool reshape(const QString &name, double value, Edit &edit);
    bool isAutomated(const QString &path) const;
    PipeDesign retuned(PipeDesign pipe, int row, double value) const;
    std::vector<TunableSpec> sharedSpecs(const Subjects &subjects) const;
    double designedValue(const Subject &subject, int row) const;
    double liveValue(const Ship &ship, int row) const;

    std::shared_ptr<const Catalogue> m_catalogue;
    std::shared_ptr<const ShipPlan> m_plan;
    Subject m_subject;
    Subjects m_subjects; // all that a change goes to, with m_subject first
    const PartType *m_type = nullptr;
    bool m_hasRun = false;
    std::vector<TunableSpec> m_specs;
    std::vector<Values> m_values; // by row
};

} // namespace hardstart
