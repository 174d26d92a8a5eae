#include "editor/tools/toolbox.h"

#include "core/ship/placing.h"
#include "editor/operations.h"
#include "editor/relatives.h"
#include "editor/tools/building_tools.h"
#include "editor/tools/finishing_tools.h"
#include "editor/tools/fit_tool.h"
#include "editor/tools/operate_tool.h"
#include "editor/tools/select_tool.h"

namespace hardstart {

Toolbox::Toolbox(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    const auto reset = [this] {
        const PipeKind &usual = m_document.catalogue()->pipeKinds.front();
        m_options.pipe = {&usual, m_options.pipe.kind ? m_options.pipe.bore : usual.bore};
        choose(Kind::Select);
    };
    reset();
    connect(&document, &Document::catalogueChanged, this, reset);
    connect(&document, &Document::replaced, this, [this] { choose(Kind::Select); });
    connect(&document.prediction(), &Prediction::designChanged, this, &Toolbox::updatePreview);
}

void Toolbox::choose(Kind kind)
{
    switch (kind) {
    case Kind::Pipe:
        return take(kind, std::make_unique<PipeTool>(m_document, m_options));
    case Kind::Shaft:
        return take(kind, std::make_unique<ShaftTool>(m_document, m_options));
    case Kind::Erase:
        return take(kind, std::make_unique<EraseTool>(m_document, m_options));
    case Kind::Hull:
        return take(kind, std::make_unique<HullTool>(m_document, m_options));
    case Kind::Note:
        return take(kind, std::make_unique<NoteTool>(m_document, m_options,
                                                     [this](Tile tile) { emit noteChosen(tile); }));
    case Kind::Eyedropper:
        return take(kind, std::make_unique<Eyedropper>(m_document, m_options));
    default:
        if (m_flying)
            return take(Kind::Select, std::make_unique<OperateTool>(m_document, m_options));
        return take(Kind::Select, std::make_unique<SelectTool>(m_document, m_options));
    }
}

void Toolbox::setFlying(bool flying)
{
    if (m_flying == flying)
        return;
    m_flying = flying;
    if (flying || m_kind == Kind::Select)
        choose(Kind::Select);
}

void Toolbox::choosePart(const PartType &type)
{
    const PartDesign model{.type = &type, .tuning = type.placedTuning()};
    take(Kind::Place, std::make_unique<PlaceTool>(m_document, m_options, model), &type);
}

void Toolbox::chooseAssembly(const ShipDesign &assembly, const QString &description)
{
    if (m_document.campaign())
        take(Kind::Stamp, std::make_unique<FitTool>(m_document, m_options, assembly, description));
    else
        take(Kind::Stamp,
             std::make_unique<StampTool>(m_document, m_options, assembly, description));
}

void Toolbox::takeUpLike(const Subject &sample)
{
    if (const PartDesign *part = partOf(m_document.plan(), sample)) {
        take(Kind::Place, std::make_unique<PlaceTool>(m_document, m_options, *part), part->type);
    } else if (const PipeDesign *pipe = pipeOf(m_document.plan(), sample)) {
        m_options.pipe = {pipe->kind, pipe->bore};
        choose(Kind::Pipe);
    } else {
        choose(Kind::Select);
    }
}

void Toolbox::setSymmetric(bool symmetric)
{
    m_options.symmetric = symmetric;
    emit toolChanged();
    updatePreview();
}

Subjects Toolbox::targets() const
{
    const Subjects &selection = m_document.selection().subjects();
    return isSymmetric() ? withTwins(m_document.plan(), selection) : selection;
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
    if (const std::optional<Subject> outcome = m_tool->outcome())
        takeUpLike(*outcome);
    else
        updatePreview();
}

void Toolbox::leave()
{
    m_pointer.reset();
    updatePreview();
}

void Toolbox::reorient(const std::function<Placement(Tile)> &motionAbout,
                       const QString &description)
{
    const QStringList parts = m_document.selection().parts();
    if (m_tool->reorient(motionAbout({}))) {
        updatePreview();
    } else if (!parts.isEmpty()) {
        const Tile pivot = partOf(m_document.plan(), PartRef{parts.last()})->placement.at;
        attempt(m_document, description,
                [&] { return movingSelection(m_document, motionAbout(pivot), isSymmetric()); });
    }
}

void Toolbox::turn(int sixths)
{
    reorient([sixths](Tile pivot) { return turnAbout(pivot, sixths); }, tr("Turn"));
}

void Toolbox::mirror()
{
    reorient(mirrorAbout, tr("Mirror"));
}

void Toolbox::backOut()
{
    if (m_tool->cancel())
        updatePreview();
    else if (m_kind != Kind::Select)
        choose(Kind::Select);
    else
        m_document.selection().set({});
}

void Toolbox::updatePreview()
{
    m_preview =
        m_pointer ? m_tool->preview(*m_pointer) : Preview{.showsGrid = m_kind != Kind::Select};
    m_preview.showsCentreLine = isSymmetric();
    emit previewChanged();
}

} // namespace hardstart
