#include "views/inspector/connection_editors.h"

#include "editor/operations.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace hardstart {
namespace {

/// A caption over two controls.
void layOut(QWidget *editor, QWidget *caption, QWidget *left, QWidget *right)
{
    auto *layout = new QGridLayout(editor);
    layout->setContentsMargins(0, 2, 0, 2);
    layout->setSpacing(4);
    layout->addWidget(caption, 0, 0, 1, 2);
    layout->addWidget(left, 1, 0);
    layout->addWidget(right, 1, 1);
}

} // namespace

LinkEditor::LinkEditor(Document &document, QString part, LinkSpec link)
    : m_document(document), m_part(std::move(part)), m_link(std::move(link)),
      m_parts(new ChoiceBox), m_values(new ChoiceBox)
{
    setObjectName(m_link.name);
    m_parts->setAccessibleName(tr("%1: part").arg(m_link.label));
    m_values->setAccessibleName(tr("%1: value").arg(m_link.label));
    layOut(this, theme::plainLabel(m_link.label, theme::dimText), m_parts, m_values);
    connect(m_parts, &QComboBox::activated, this, &LinkEditor::choosePart);
    connect(m_values, &QComboBox::activated, this, [this] {
        setLink(m_document, m_part, m_link.name, m_parts->chosen() + '.' + m_values->chosen());
    });
    connect(&document.prediction(), &Prediction::designChanged, this, &LinkEditor::refresh,
            Qt::QueuedConnection);
    refresh();
}

Choices LinkEditor::valuesOf(const QString &part) const
{
    const PartDesign *other = partOf(m_document.plan(), PartRef{part});
    return other ? valueChoices(*other->type, filter()) : Choices();
}

void LinkEditor::choosePart()
{
    const QString other = m_parts->chosen();
    const Choices values = valuesOf(other);
    QString path;
    if (!values.empty()) {
        // What a click would operate is the likeliest thing to trim.
        const PartType &type = *partOf(m_document.plan(), PartRef{other})->type;
        const auto operated = std::ranges::find_if(values, [&](const TunableSpec::Choice &each) {
            return m_link.writes && type.tunableIndex(each.name) == type.operated;
        });
        path = other + '.' + (operated == values.end() ? values[0] : *operated).name;
    }
    setLink(m_document, m_part, m_link.name, path);
}

void LinkEditor::refresh()
{
    const PartDesign *part = partOf(m_document.plan(), PartRef{m_part});
    if (!part)
        return;
    const ValuePath path(part->links.value(m_link.name));
    Choices parts = partChoices(m_document.design(), filter());
    parts.insert(parts.begin(), {QString(), tr("nothing")});
    m_parts->setChoices(parts);
    m_parts->choose(path.part);
    m_values->setChoices(valuesOf(path.part));
    m_values->choose(path.value);
    m_values->setEnabled(m_values->count() > 0);
}

ShaftEditor::ShaftEditor(Document &document, QString part)
    : m_document(document), m_part(std::move(part)), m_mates(theme::plainLabel({}, theme::dimText)),
      m_others(new ChoiceBox), m_leave(iconButton("remove", tr("Take it off the shaft")))
{
    m_mates->setWordWrap(true);
    m_others->setAccessibleName(tr("Part to share a shaft with"));
    layOut(this, m_mates, m_others, m_leave);
    connect(m_others, &QComboBox::activated, this, [this](int index) {
        if (index > 0)
            joinShaft(m_document, m_part, m_others->chosen());
    });
    connect(m_leave, &QToolButton::clicked, this, [this] { leaveShaft(m_document, m_part); });
    connect(&document.prediction(), &Prediction::designChanged, this, &ShaftEditor::refresh,
            Qt::QueuedConnection);
    refresh();
}

void ShaftEditor::refresh()
{
    const QStringList mates = shaftMates(m_document.plan(), m_part);
    m_mates->setText(mates.isEmpty()
                         ? tr("It turns alone.")
                         : tr("It turns with %1.").arg(locale().createSeparatedList(mates)));
    Choices others{{QString(), tr("Join to…")}};
    for (const PartDesign &part : m_document.design().parts) {
        if (part.type->onShaft && part.id != m_part && !mates.contains(part.id))
            others.push_back({part.id, part.id});
    }
    m_others->setChoices(others);
    m_others->setEnabled(others.size() > 1);
    m_leave->setEnabled(!mates.isEmpty());
}

} // namespace hardstart
