#include "views/handbook/handbook_window.h"

#include "views/art/part_art.h"
#include "views/handbook/example_view.h"
#include "views/handbook/page_text.h"
#include "views/theme/figures.h"
#include "views/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

namespace hardstart {
namespace {

constexpr int listIconSize = 22; // px
constexpr int portraitSize = 48; // px
constexpr size_t mostReadings = 7;

/// Keeps its colours in the chosen row.
QIcon untinted(const QPixmap &picture)
{
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

HandbookWindow::HandbookWindow(Handbook handbook, QWidget *parent)
    : QDialog(parent), m_handbook(std::move(handbook)), m_search(new QLineEdit),
      m_list(new QListWidget), m_back(iconButton("undo", tr("Back to the page before"))),
      m_portrait(new QLabel), m_title(theme::plainLabel()), m_text(new QTextBrowser),
      m_view(new ExampleView(m_handbook.catalogue())), m_caption(theme::plainLabel()),
      m_readingRows(new QVBoxLayout), m_status(new Readout(tr("State")))
{
    setObjectName("handbook");
    setWindowTitle(tr("Handbook"));
    auto *layout = new QHBoxLayout(this);
    layout->setSpacing(14);
    layout->addLayout(createContents());
    layout->addLayout(createPage(), 5);
    layout->addWidget(createExample(), 4);
    resize(QSize(1040, 620).boundedTo(screen()->availableSize() * 0.95));
    list({});
}

QLayout *HandbookWindow::createContents()
{
    m_search->setPlaceholderText(tr("Search the handbook"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    m_search->setFixedWidth(220);
    m_list->setObjectName("handbookPages");
    m_list->setAccessibleName(tr("Pages"));
    m_list->setFixedWidth(220);
    m_list->setIconSize({listIconSize, listIconSize});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_search, &QLineEdit::textChanged, this, &HandbookWindow::list);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_list->setFocus(); });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item)
            turnTo(item->data(Qt::UserRole).toString());
    });
    auto *column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(m_search);
    column->addWidget(m_list);
    return column;
}

QLayout *HandbookWindow::createPage()
{
    m_title->setFont(theme::font(1.55, QFont::DemiBold));
    m_title->setWordWrap(true);
    m_back->setShortcut(QKeySequence(Qt::ALT | Qt::Key_Left));
    m_text->setAccessibleName(tr("Page"));
    m_text->setOpenLinks(false);
    m_text->document()->setDefaultStyleSheet(pagetext::styleSheet());
    connect(m_text, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &link) { turnTo(link.path()); });
    connect(m_back, &QToolButton::clicked, this, [this] {
        m_visited.removeLast();
        turnTo(m_visited.takeLast());
    });
    auto *top = new QHBoxLayout;
    top->setSpacing(8);
    top->setContentsMargins(4, 0, 0, 0);
    top->addWidget(m_portrait);
    top->addWidget(m_title, 1);
    top->addWidget(m_back);
    auto *column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(top);
    column->addWidget(m_text);
    return column;
}

QWidget *HandbookWindow::createExample()
{
    auto *example = new QWidget;
    m_view->setMinimumSize(220, 150);
    m_caption->setWordWrap(true);
    m_readingRows->setSpacing(0);
    m_readingRows->addWidget(m_status);
    connect(m_view, &ExampleView::advanced, this, &HandbookWindow::showReadings);
    auto *column = new QVBoxLayout(example);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(theme::heading(tr("Live example")));
    column->addWidget(m_view, 1);
    column->addWidget(m_caption);
    column->addLayout(m_readingRows);
    return example;
}

QIcon HandbookWindow::iconOf(const Handbook::Page &page, int size) const
{
    if (page.type)
        return untinted(PartArt::icon(*page.type, size, devicePixelRatio()));
    if (!page.colour.isValid())
        return {};
    QPixmap drop(QSize(size, size) * devicePixelRatio());
    drop.setDevicePixelRatio(devicePixelRatio());
    drop.fill(Qt::transparent);
    QPainter painter(&drop);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(page.colour);
    painter.drawEllipse(QPointF(size, size) / 2, 0.3 * size, 0.3 * size);
    painter.end();
    return untinted(drop);
}

void HandbookWindow::list(const QString &search)
{
    const bool searches = !search.trimmed().isEmpty();
    const std::vector<const Handbook::Page *> found = m_handbook.search(search);
    const auto addHeading = [this](const QString &text) {
        auto *item = new QListWidgetItem(text, m_list);
        item->setFlags(Qt::NoItemFlags);
        item->setFont(theme::headingFont());
        item->setForeground(theme::dimText);
        item->setTextAlignment(Qt::AlignBottom);
        item->setSizeHint({0, 28});
    };
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        QString section;
        for (const Handbook::Page *page : found) {
            if (!searches && section != page->section) {
                section = page->section;
                addHeading(section);
            }
            auto *item = new QListWidgetItem(iconOf(*page, listIconSize), page->title, m_list);
            item->setData(Qt::UserRole, page->name);
        }
    }
    if (found.empty())
        addHeading(tr("Nothing found"));
    else if (searches)
        turnTo(found.front()->name);
    markInList();
}

void HandbookWindow::markInList()
{
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentIndex(
        m_list->model()
            ->match(m_list->model()->index(0, 0), Qt::UserRole, pageName(), 1, Qt::MatchExactly)
            .value(0));
}

void HandbookWindow::turnTo(const QString &place)
{
    const Handbook::Page *page = m_handbook.page(place.section('#', 0, 0));
    if (!page)
        return;
    if (page->name != pageName())
        m_visited << page->name;
    m_back->setEnabled(m_visited.size() > 1);
    m_title->setText(page->title);
    const QIcon icon = iconOf(*page, portraitSize);
    m_portrait->setPixmap(icon.pixmap({portraitSize, portraitSize}, devicePixelRatio()));
    m_portrait->setVisible(!icon.isNull());
    m_text->setExtraSelections({});
    m_text->setHtml(page->html);
    markInList();
    showExample(*page);
    if (place.contains('#'))
        showTunable(place.section('#', 1));
}

void HandbookWindow::showTunable(const QString &name)
{
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.begin().atEnd() ||
            !block.begin().fragment().charFormat().anchorNames().contains(name))
            continue;
        QTextEdit::ExtraSelection lit{QTextCursor(block), {}};
        lit.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        lit.format.setBackground(theme::mix(theme::panel, theme::accent, 0.22));
        m_text->setExtraSelections({lit});
    }
    // Later, when a new window has its size.
    QTimer::singleShot(0, m_text, [this, name] { m_text->scrollToAnchor(name); });
}

void HandbookWindow::showExample(const Handbook::Page &page)
{
    for (const auto &[index, readout] : std::exchange(m_readings, {}))
        delete readout;
    m_view->parentWidget()->setVisible(page.example.has_value());
    if (!page.example)
        return;
    try {
        m_view->play(*page.example);
    } catch (const InputError &) { // a mod's ship has changed since the book was made
        m_view->parentWidget()->hide();
        return;
    }
    m_caption->setText(page.example->caption);
    const PartType &type = m_handbook.catalogue()->partType(page.example->type);
    for (int index = 0; index < std::ssize(type.readings); ++index) {
        if (type.readings[index].hidden || m_readings.size() == mostReadings)
            continue;
        m_readings.emplace_back(index, new Readout(type.readings[index].label));
        m_readingRows->addWidget(m_readings.back().second);
    }
    showReadings();
}

void HandbookWindow::showReadings()
{
    const int part = m_view->part();
    if (part < 0)
        return;
    const Ship &ship = m_view->game()->player();
    const PartState &state = ship.parts[part];
    m_status->setValue(theme::capitalised(statusLabel(state.status)));
    for (const auto &[index, readout] : m_readings)
        readout->setValue(formatValue(state.readings[index],
                                      ship.design().parts[part].type->readings[index].quantity));
}

} // namespace hardstart
