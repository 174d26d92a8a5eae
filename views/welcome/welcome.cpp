#include "views/welcome/welcome.h"

#include "core/storage/ship_file.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hardstart {
namespace {

constexpr int columns = 3;
constexpr int mostExamples = 15;

} // namespace

Welcome::Welcome(Document &document, Toolbox &toolbox, QWidget *canvas) : QWidget(canvas)
{
    auto *emblem = new QLabel;
    emblem->setPixmap(QApplication::windowIcon().pixmap(QSize(52, 52), devicePixelRatio()));
    QLabel *title = theme::plainLabel(tr("Hardstart"));
    title->setFont(theme::font(2.8, QFont::Bold));
    auto *masthead = new QHBoxLayout;
    masthead->setSpacing(14);
    masthead->addStretch();
    masthead->addWidget(emblem);
    masthead->addWidget(title);
    masthead->addStretch();

    auto *buttons = new QGridLayout;
    for (const Example &example : examples()) {
        const int index = buttons->count();
        if (index == mostExamples)
            break;
        auto *button = new QPushButton(QString(example.name).replace('&', "&&"));
        button->setToolTip(theme::plainToolTip(example.description));
        button->setProperty("primary", index == 0);
        button->setCursor(Qt::PointingHandCursor);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this,
                [this, path = example.path] { emit exampleChosen(path); });
        buttons->addWidget(button, index / columns, index % columns);
        buttons->setColumnStretch(index % columns, 1);
    }

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(6);
    layout->addLayout(masthead);
    layout->addSpacing(6);
    layout->addWidget(theme::plainLabel(tr("Pick a part on the left to begin a ship, or fire one "
                                           "of these and take it apart."),
                                        theme::dimText),
                      0, Qt::AlignHCenter);
    layout->addSpacing(12);
    layout->addLayout(buttons);

    // A layout that only centres: the canvas stays free to be smaller than this.
    auto *centring = new QGridLayout(canvas);
    centring->setSizeConstraint(QLayout::SetNoConstraint);
    centring->addWidget(this, 0, 0, Qt::AlignCenter);

    const auto showIfIdle = [this, &document, &toolbox] {
        setVisible(document.plan().hull.empty() && toolbox.kind() == Toolbox::Kind::Select);
    };
    connect(&document, &Document::designChanged, this, showIfIdle);
    connect(&toolbox, &Toolbox::toolChanged, this, showIfIdle);
    showIfIdle();
}

} // namespace hardstart
