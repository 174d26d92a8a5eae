#include "views/explorer/run_dialogs.h"

#include "core/explorer/generation/sector.h"
#include "core/explorer/rule_book.h"
#include "editor/explorer/records.h"
#include "views/theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRandomGenerator>
#include <QStandardItemModel>

namespace hardstart {
namespace {

struct RunDialogsText {
    Q_DECLARE_TR_FUNCTIONS(RunDialogs)
};

/// A list of two-line choices over the usual buttons.
class Chooser : public QDialog
{
public:
    Chooser(const QString &title, const QString &action, QWidget *parent)
        : QDialog(parent), m_column(new QVBoxLayout(this)), m_list(new QListWidget)
    {
        setWindowTitle(title);
        QLabel *heading = theme::plainLabel(title);
        heading->setFont(theme::font(1.5, QFont::DemiBold));
        m_list->setAccessibleName(title);
        m_list->setMinimumWidth(520);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(action);
        m_column->setContentsMargins(20, 16, 20, 16);
        m_column->setSpacing(10);
        m_column->addWidget(heading);
        m_column->addWidget(m_list);
        m_column->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    }

    QBoxLayout *column() const { return m_column; }

    void add(const QString &name, const QString &title, const QString &detail, bool isUsual)
    {
        constexpr int rowHeight = 50; // px
        auto *row = new QListWidgetItem(title + '\n' + detail, m_list);
        row->setData(Qt::UserRole, name);
        row->setToolTip(theme::plainToolTip(detail));
        row->setSizeHint({0, rowHeight});
        m_list->setFixedHeight(rowHeight * m_list->count() + 4);
        if (isUsual || m_list->count() == 1)
            m_list->setCurrentItem(row);
    }

    QString ask()
    {
        m_list->setFocus();
        return exec() == Accepted && m_list->currentItem()
                   ? m_list->currentItem()->data(Qt::UserRole).toString()
                   : QString();
    }

private:
    QBoxLayout *m_column;
    QListWidget *m_list;
};

/// The starting ships, with a line on the chosen one. Those still locked say what unlocks them.
QComboBox *addStarts(QBoxLayout *column, int place)
{
    auto *model = new QStandardItemModel(column);
    for (const explorer::Start &start : explorer::rules().starts) {
        const bool isOpen = records::isUnlocked(start);
        auto *row = new QStandardItem(
            isOpen ? start.label
                   : RunDialogsText::tr("%1 · locked. %2").arg(start.label, start.unlocking));
        row->setData(start.name, Qt::UserRole);
        row->setEnabled(isOpen);
        model->appendRow(row);
    }
    auto *box = new QComboBox;
    box->setAccessibleName(RunDialogsText::tr("Starting ship"));
    box->setModel(model);
    QLabel *about = theme::paragraph(explorer::rules().starts.front().help, theme::dimText);
    QObject::connect(box, &QComboBox::currentIndexChanged, about, [about](int index) {
        about->setText(explorer::rules().starts[std::max(index, 0)].help);
    });
    column->insertWidget(place, about);
    column->insertWidget(place, box);
    return box;
}

} // namespace

std::optional<RunChoice> askForNewRun(QWidget *parent)
{
    Chooser dialog(RunDialogsText::tr("A new run"), RunDialogsText::tr("Cast Off"), parent);
    QLabel *story = theme::plainLabel(
        RunDialogsText::tr(
            "Salvage engines, cure their faults and pipe them up, on your way out through five "
            "regions. At the Rim, one good enough can take you through the Gate."),
        theme::dimText);
    story->setWordWrap(true);
    dialog.column()->insertWidget(1, story);
    for (const explorer::Difficulty &each : explorer::rules().difficulties)
        dialog.add(each.name, each.label, each.help, each.name == "normal");
    auto *seed = new QLineEdit;
    seed->setAccessibleName(RunDialogsText::tr("Seed"));
    seed->setPlaceholderText(RunDialogsText::tr("Seed: any number or word, or leave it to chance"));
    dialog.column()->insertWidget(3, seed);
    QComboBox *start = addStarts(dialog.column(), 3);
    auto *oneLife = new QCheckBox(RunDialogsText::tr("One life: no going back to an earlier save"));
    dialog.column()->insertWidget(dialog.column()->count() - 1, oneLife);
    const QString difficulty = dialog.ask();
    if (difficulty.isEmpty())
        return {};
    return RunChoice{seed->text().trimmed().isEmpty()
                         ? QRandomGenerator::global()->bounded(1'000'000U)
                         : explorer::seedFrom(seed->text()),
                     difficulty, start->currentData().toString(), oneLife->isChecked()};
}

} // namespace hardstart
