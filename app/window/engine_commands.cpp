#include "app/window/engine_commands.h"

#include "app/window/actions.h"
#include "core/analysis/thrust_curve.h"
#include "core/base/files.h"
#include "core/base/input_error.h"
#include "editor/operations.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/waiting.h"

#include <QFileDialog>
#include <QInputDialog>

namespace hardstart {

EngineCommands::EngineCommands(Document &document, QWidget *window)
    : QObject(window), m_document(document), m_window(window)
{
    connect(&document, &Document::replaced, this, [this] { m_applied.reset(); });
}

void EngineCommands::addTo(QMenu *toolsMenu, QMenu *fileMenu)
{
    toolsMenu->addSeparator();
    m_size =
        addCommand(toolsMenu, "size", tr("Si&ze Engine…"), {tr("Ctrl+I")}, [this] { size({}); });
    addCommand(toolsMenu, "scale", tr("S&cale…"), {tr("Ctrl+Shift+I")}, [this] { scale(); });

    QAction *lastSeparator = nullptr;
    for (QAction *action : fileMenu->actions())
        lastSeparator = action->isSeparator() ? action : lastSeparator;
    fileMenu->insertAction(lastSeparator,
                           addCommand(fileMenu, "export-curve", tr("Export Thrust C&urve…"),
                                      {tr("Ctrl+Alt+C")}, [this] { exportCurve(); }));
}

void EngineCommands::size(const QString &engine)
{
    if (m_document.campaign()) {
        emit m_document.refused(tr("Found parts cannot be made to order."));
        return;
    }
    try {
        auto *dialog = new SizeDialog(m_document, engine, m_applied, m_window);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            m_applied = dialog->request();
            emit done(tr("The engine has been sized. Press Start to fire it."));
        });
        dialog->open();
    } catch (const OutOfReach &fault) {
        emit m_document.refused(fault.message);
    } catch (const InputError &error) {
        emit m_document.refused(error.message());
    }
}

void EngineCommands::scale()
{
    const bool isWhole = m_document.selection().parts().isEmpty();
    bool isGiven = false;
    const QString typed =
        QInputDialog::getText(m_window, tr("Scale"),
                              isWhole ? tr("Multiply the whole ship's thrust, pipes and tanks by:")
                                      : tr("Multiply the selection's thrust, pipes and tanks by:"),
                              QLineEdit::Normal, "2", &isGiven);
    if (!isGiven)
        return;
    attempt(m_document, tr("Scale"), [&] {
        const TunableSpec factor{.minimum = goal_ranges::scale.least,
                                 .maximum = goal_ranges::scale.most};
        return waitFor(m_window, tr("Scaling, and firing a copy…"),
                       scalingSelection(m_document, parseAsShown(factor, typed, {})))
            .value_or(Edit());
    });
}

void EngineCommands::exportCurve()
{
    const QFileInfo ship(m_document.file().path());
    const QString suggestion = m_document.file().path().isEmpty()
                                   ? QDir::home().filePath("engine")
                                   : ship.dir().filePath(ship.baseName());
    const QStringList suffixes{"eng", "rse", "csv"}; // in the order of the formats
    const QStringList filters{tr("RASP motor, at sea level (*.eng)"),
                              tr("RockSim motor, at sea level (*.rse)"),
                              tr("Comma-separated values, at sea level (*.csv)")};
    QFileDialog dialog(m_window, tr("Export the thrust curve"), suggestion);
    dialog.setNameFilters(filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixes.front());
    connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString &filter) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    const qsizetype named = suffixes.indexOf(QFileInfo(path).suffix().toLower());
    const auto format = static_cast<ThrustCurve::Format>(
        named >= 0 ? named : suffixes.indexOf(dialog.defaultSuffix()));

    const std::optional<ThrustCurve> curve =
        waitFor(m_window, tr("Firing a copy of the ship…"),
                [catalogue = m_document.catalogue(),
                 player = m_document.snapshot().player()](const std::stop_token &stop) {
                    return ThrustCurve::of(catalogue, player, atmosphere, stop);
                });
    if (!curve)
        return;
    try {
        writeFile(path, curve->exported(format));
        emit done(curve->failure.isEmpty()
                      ? tr("The thrust curve has been written.")
                      : tr("The curve includes a failure. %1").arg(curve->failure));
    } catch (const InputError &error) {
        complain(m_window, tr("Cannot export the thrust curve"), error.message());
    }
}

} // namespace hardstart
