#pragma once

#include "editor/document.h"

#include <QWidget>

class QLabel;
class QToolButton;

/// Editors for the ways, other than pipes, in which a part is tied to others.
namespace hardstart {

class ChoiceBox;

/// Chooses the part and the value that one of a part's links names.
class LinkEditor : public QWidget
{
    Q_OBJECT

public:
    LinkEditor(Document &document, QString part, LinkSpec link);

private:
    ValueFilter filter() const { return m_link.writes ? ValueFilter::Trimmable : ValueFilter::All; }
    Choices valuesOf(const QString &part) const;
    void choosePart();
    void refresh();

    Document &m_document;
    QString m_part;
    LinkSpec m_link;
    ChoiceBox *m_parts;
    ChoiceBox *m_values;
};

/// Says what a part turns with, and joins it to more or takes it off.
class ShaftEditor : public QWidget
{
    Q_OBJECT

public:
    ShaftEditor(Document &document, QString part);

private:
    void refresh();

    Document &m_document;
    QString m_part;
    QLabel *m_mates;
    ChoiceBox *m_others;
    QToolButton *m_leave;
};

} // namespace hardstart
