#pragma once

#include <QScrollArea>

#include <functional>

class QBoxLayout;

namespace hardstart {

struct PartType;

/// A thing with what can be done about it. With no key it is a heading.
struct Offer {
    struct Action {
        QString text;
        std::function<void()> perform;
        bool enabled = true;
        bool primary = false;
    };

    QString key; ///< stays the same for as long as it is the same thing
    QString title;
    QString detail;
    const PartType *picture = nullptr;
    QString toolTip;
    std::vector<Action> actions;
};

using Offers = std::vector<Offer>;

/// Shows offers in rows. A row whose key stays keeps its widgets, and so the focus.
class OfferList : public QScrollArea
{
    Q_OBJECT

public:
    explicit OfferList(QWidget *parent = nullptr);

    void setOffers(const Offers &offers);

private:
    class Row;

    QBoxLayout *m_column;
    QHash<QString, Row *> m_rows;
};

} // namespace hardstart
