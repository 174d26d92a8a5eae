#include "editor/toolbox.h"

#include "editor/operations.h"
#include "editor/refit.h"
#include "editor/tools/select_tool.h"

namespace hardstart {

Toolbox::Toolbox(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    const PipeKind &usual = document.catalogue()->pipeKinds.front();
    m_pipeStyle = {&usual, usual.bore};
    choose(Kind::Select);
    connect(&document, &Document::replaced, this, [this] { choose(Kind::Select); });
    connect(&document, &Document::designChanged, this, &Toolbox::updatePreview);
}

void Toolbox::choose(Kind kind)
{
    switch (kind) {
    case Kind::Pipe:
        return take(kind, std::make_unique<PipeTool>(m_document, m_pipeStyle));
    case Kind::Shaft:
        return take(kind, std::make_unique<ShaftTool>(m_document));
    case Kind::Erase:
        return take(kind, std::make_unique<EraseTool>(m_document));
    default:
        return take(Kind::Select, std::make_unique<SelectTool>(m_document, m_pipeStyle));
    }
}

void Toolbox::choosePart(const PartType &type)
{
    take(Kind::Place, std::make_unique<PlaceTool>(m_document, type), &type);
}

void Toolbox::take(Kind kind, std::unique_ptr<Tool> tool, const PartType *part)
{
    if (m_tool)
        m_tool->cancel();
    m_kind = kind;
    m_tool = std::move(tool);
    m_partInHand = part;
    emit toolChanged();
    updatePreview();
}

void Toolbox::handle(void (Tool::*action)(const Pointer &), const Pointer &pointer)
{
    m_pointer = pointer;
    (m_tool.get()->*action)(pointer);
    updatePreview();
}

void Toolbox::leave()
{
    m_pointer.reset();
    updatePreview();
}

std::optional<Tile> Toolbox::pivot() const
{
    const QStringList parts = m_document.selectedParts();
    if (parts.isEmpty())
        return std::nullopt;
    return partOf(m_document.plan(), PartRef{parts.last()})->placement.at;
}

void Toolbox::turn(int sixths)
{
    if (m_tool->reorient(turnAbout({}, sixths)))
        updatePreview();
    else if (const std::optional<Tile> about = pivot())
        moveSelection(m_document, turnAbout(*about, sixths), tr("Turn"));
}

void Toolbox::mirror()
{
    if (m_tool->reorient(mirrorAbout({})))
        updatePreview();
    else if (const std::optional<Tile> about = pivot())
        moveSelection(m_document, mirrorAbout(*about), tr("Mirror"));
}

void Toolbox::backOut()
{
    if (m_tool->cancel())
        updatePreview();
    else if (m_kind != Kind::Select)
        choose(Kind::Select);
    else
        m_document.select({});
}

void Toolbox::updatePreview()
{
    m_preview =
        m_pointer ? m_tool->preview(*m_pointer) : Preview{.showsGrid = m_kind != Kind::Select};
    emit previewChanged();
}

} // namespace hardstart
