#include "views/explorer/offer_list.h"

#include "views/art/part_art.h"
#include "views/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hardstart {

class OfferList::Row : public QWidget
{
public:
    explicit Row(const Offer &offer)
        : m_title(offer.key.isEmpty() ? theme::heading({}) : theme::plainLabel()),
          m_detail(theme::plainLabel({}, theme::dimText))
    {
        constexpr int side = 34; // px
        auto *row = new QHBoxLayout(this);
        row->setContentsMargins(0, offer.key.isEmpty() ? 9 : 2, 0, 2);
        if (offer.picture) {
            auto *picture = new QLabel;
            picture->setPixmap(PartArt::icon(*offer.picture, side, devicePixelRatio()));
            row->addWidget(picture);
        }
        auto *words = new QVBoxLayout;
        words->setSpacing(0);
        m_detail->setFont(theme::font(0.88));
        for (QLabel *label : {m_title, m_detail}) {
            label->setWordWrap(true);
            words->addWidget(label);
        }
        row->addLayout(words, 1);
        for (size_t index = 0; index < offer.actions.size(); ++index) {
            auto *button = new QPushButton;
            button->setObjectName(QString("%1/%2").arg(offer.key).arg(index));
            button->setFocusPolicy(Qt::TabFocus);
            button->setProperty("primary", offer.actions[index].primary);
            // Later, and on a copy: the deed may do away with this row.
            connect(button, &QPushButton::clicked, this, [this, index] {
                QMetaObject::invokeMethod(parentWidget(), std::function(m_deeds[index].perform),
                                          Qt::QueuedConnection);
            });
            row->addWidget(button);
            m_buttons << button;
        }
    }

    void refresh(const Offer &offer)
    {
        m_deeds = offer.actions;
        m_title->setText(offer.title);
        m_detail->setText(offer.detail);
        m_detail->setHidden(offer.detail.isEmpty());
        setToolTip(theme::plainToolTip(offer.toolTip));
        for (qsizetype index = 0; index < m_buttons.size(); ++index) {
            m_buttons[index]->setText(m_deeds[index].text);
            m_buttons[index]->setAccessibleName(m_deeds[index].text + ": " + offer.title);
            m_buttons[index]->setEnabled(m_deeds[index].enabled);
        }
    }

private:
    QLabel *m_title;
    QLabel *m_detail;
    QList<QPushButton *> m_buttons;
    std::vector<Offer::Action> m_deeds;
};

OfferList::OfferList(QWidget *parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *page = new QWidget;
    m_column = new QVBoxLayout(page);
    m_column->setContentsMargins(10, 0, 8, 8);
    m_column->setSpacing(0);
    m_column->addStretch();
    setWidget(page);
}

void OfferList::setOffers(const Offers &offers)
{
    const auto nameOf = [](const Offer &offer) {
        return (offer.key.isEmpty() ? offer.title : offer.key) +
               QString::number(offer.actions.size());
    };
    QHash<QString, Row *> old = std::exchange(m_rows, {});
    for (const Offer &offer : offers) {
        Row *row = old.take(nameOf(offer));
        m_rows.insert(nameOf(offer), row ? row : new Row(offer));
    }
    qDeleteAll(old);
    int place = 0;
    for (const Offer &offer : offers) {
        Row *row = m_rows[nameOf(offer)];
        row->refresh(offer);
        if (m_column->indexOf(row) != place) {
            m_column->removeWidget(row);
            m_column->insertWidget(place, row);
        }
        ++place;
    }
}

} // namespace hardstart
