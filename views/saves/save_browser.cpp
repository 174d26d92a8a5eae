#include "views/saves/save_browser.h"

#include "core/base/input_error.h"
#include "core/base/names.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/regions.h"
#include "core/explorer/rule_book.h"
#include "core/piloting/instruments.h"
#include "editor/saves/save_keeper.h"
#include "views/explorer/wording.h"
#include "views/theme/theme.h"
#include "views/widgets/dialogs.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFile>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace hardstart {
namespace {

using Shelf = SaveFolder::Shelf;

enum Column { Name, Place, Date, Outcome };

QString labelOf(Shelf shelf, Save::Kind kind)
{
    return QStringList{SaveBrowser::tr("Autosave"),
                       shelf == Shelf::Runs ? SaveBrowser::tr("Arrival or departure")
                                            : SaveBrowser::tr("Quicksave"),
                       SaveBrowser::tr("Kept save"), SaveBrowser::tr("The end")}
        .at(static_cast<int>(kind));
}

QString labelOf(explorer::Outcome outcome)
{
    return QStringList{SaveBrowser::tr("Under way"), SaveBrowser::tr("Got away"),
                       SaveBrowser::tr("Caught"), SaveBrowser::tr("Destroyed")}
        .at(static_cast<int>(outcome));
}

} // namespace

SaveSummary SaveSummary::of(Shelf shelf, const Save &save,
                            const std::shared_ptr<const Catalogue> &catalogue)
{
    try {
        const GameState game = readSave(shelf, save, catalogue);
        const Ship &ship = game.player();
        if (!explorer::findCampaign(game)) {
            return {ship.design().name,
                    isHeld(game.surroundings) ? SaveBrowser::tr("Test stand")
                    : game.planet.isEmpty()   ? SaveBrowser::tr("Deep space")
                                              : game.here().label,
                    isHeld(game.surroundings) ? QString() : labelOf(ship.flight.situation),
                    SaveBrowser::tr("A flight, %1 in").arg(formatSpan(game.time))};
        }
        const explorer::Campaign &run = explorer::campaignOf(game);
        return {ship.design().name, explorer::regionOf(game).label, labelOf(run.outcome),
                SaveBrowser::tr("%1 · %2 · %3 in · seed %4")
                    .arg(explorer::rules().difficulty(run.difficulty).label,
                         creditsText(run.credits), formatSpan(game.time),
                         QString::number(run.seed))};
    } catch (const InputError &error) {
        return {QStringLiteral("?"), {}, SaveBrowser::tr("Cannot be read"), error.message()};
    }
}

/// A folder by its newest save, or else one save under it. The file is read when it is first shown.
class SaveBrowser::Row : public QTreeWidgetItem
{
public:
    Row(SaveFolder owner, Save shown, std::shared_ptr<const Catalogue> catalogue)
        : folder(std::move(owner)), save(std::move(shown)), m_catalogue(std::move(catalogue))
    {
    }

    const SaveSummary &summary() const
    {
        if (!m_summary)
            m_summary = SaveSummary::of(folder.shelf(), save, m_catalogue);
        return *m_summary;
    }

    QVariant data(int column, int role) const override
    {
        constexpr int rowHeight = 28; // px
        if (role == Qt::SizeHintRole)
            return QSize(0, rowHeight);
        if (role != Qt::DisplayRole)
            return QTreeWidgetItem::data(column, role);
        if (column == Date)
            return QLocale().toString(save.date, QLocale::ShortFormat);
        if (column == Name)
            return parent() ? labelOf(folder.shelf(), save.kind) : oneLine(summary().ship);
        return column == Place ? summary().place : summary().outcome;
    }

    SaveFolder folder;
    Save save;

private:
    std::shared_ptr<const Catalogue> m_catalogue;
    mutable std::optional<SaveSummary> m_summary;
};

SaveBrowser::SaveBrowser(std::shared_ptr<const Catalogue> catalogue, QWidget *parent)
    : QDialog(parent), m_catalogue(std::move(catalogue)), m_tree(new QTreeWidget),
      m_detail(theme::paragraph({}, theme::dimText))
{
    setObjectName("saveBrowser");
    setWindowTitle(tr("Saved games"));
    QLabel *heading = theme::plainLabel(windowTitle());
    heading->setFont(theme::font(1.5, QFont::DemiBold));
    m_tree->setAccessibleName(windowTitle());
    m_tree->setHeaderLabels({tr("Ship"), tr("Region"), tr("Date"), tr("Outcome")});
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->header()->setDefaultAlignment(Qt::AlignLeft);
    m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_detail->setMinimumHeight(2 * m_detail->fontMetrics().lineSpacing());

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_load = buttons->addButton(tr("&Load"), QDialogButtonBox::AcceptRole);
    m_delete = buttons->addButton(tr("&Delete…"), QDialogButtonBox::ResetRole);
    m_delete->setObjectName("delete");
    m_delete->setAutoDefault(false);
    m_load->setDefault(true);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(10);
    for (QWidget *each : QWidgetList{heading, m_tree, m_detail, buttons})
        column->addWidget(each);
    resize(760, 460);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_tree, &QTreeWidget::itemDoubleClicked, m_load, &QPushButton::click);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &SaveBrowser::showChoice);
    connect(m_delete, &QPushButton::clicked, this, &SaveBrowser::deleteChosen);
    list();
    m_tree->setFocus();
}

void SaveBrowser::list()
{
    m_tree->clear();
    std::vector<Row *> rows;
    for (const Shelf shelf : {Shelf::Runs, Shelf::Flights}) {
        for (const SaveFolder &folder : SaveFolder::all(shelf)) {
            const std::vector<Save> saves = folder.saves();
            if (saves.empty()) // another window has just deleted it
                continue;
            rows.push_back(new Row(folder, saves.front(), m_catalogue));
            for (const Save &save : saves)
                rows.back()->addChild(new Row(folder, save, m_catalogue));
        }
    }
    std::ranges::stable_sort(rows, std::greater(), [](const Row *row) { return row->save.date; });
    m_tree->addTopLevelItems({rows.begin(), rows.end()});
    m_tree->setCurrentItem(m_tree->topLevelItem(0));
    showChoice();
}

const SaveBrowser::Row *SaveBrowser::current() const
{
    return static_cast<const Row *>(m_tree->currentItem());
}

std::optional<SaveBrowser::Choice> SaveBrowser::choice() const
{
    const Row *row = current();
    if (!row)
        return {};
    const std::vector<Save> resumable = row->folder.resumable();
    return Choice{row->folder,
                  row->parent() || resumable.empty() ? std::vector{row->save} : resumable};
}

void SaveBrowser::showChoice()
{
    const Row *row = current();
    m_load->setEnabled(row != nullptr);
    m_delete->setEnabled(row != nullptr);
    if (!row)
        m_detail->setText(
            tr("Nothing has been saved yet. Runs of Explorer and quicksaved flights appear here."));
    else if (!row->parent() && row->save.kind == Save::Kind::Ending)
        m_detail->setText(row->summary().detail + '\n' +
                          tr("Load goes back to its last save before the end."));
    else
        m_detail->setText(row->summary().detail);
}

void SaveBrowser::deleteChosen()
{
    const Row *row = current();
    const bool isWhole = !row->parent() || row->parent()->childCount() == 1;
    const QString date = row->data(Date, Qt::DisplayRole).toString();
    if (!confirm(this, tr("Delete"),
                 isWhole ? tr("This deletes every save of “%1”, last played %2.")
                               .arg(row->summary().ship, date)
                         : tr("This deletes the save from %1.").arg(date)))
        return;
    try {
        if (isWhole)
            row->folder.remove();
        else if (QFile file(row->save.path); !file.remove())
            throw InputError(file.errorString()).within(file.fileName());
    } catch (const InputError &error) {
        complain(this, tr("Cannot delete it"), error.message());
    }
    list();
}

} // namespace hardstart
