#include "tests/bench/networks.h"
#include "tests/bench/ngspice.h"
#include "tests/bench/real_ships.h"
#include "tests/bench/scaling.h"
#include "tests/bench/scripts.h"
#include "tests/bench/sizing.h"
#include "tests/bench/window.h"
#include "tests/support/registry.h"
#include "views/render/sprite_renderer.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

using namespace hardstart;
using namespace hardstart::bench;

namespace {

bool run(const QCommandLineParser &parser)
{
    if (parser.isSet("ngspice"))
        return compareWithNgspice();
    if (parser.isSet("scripts"))
        return compareScripts();
    if (parser.isSet("sizing"))
        return measureSizing(std::max(1, parser.value("sizing").toInt()));
    if (parser.isSet("window")) {
        theme::apply();
        measureWindow();
        return true;
    }
    if (parser.isSet("beside")) {
        compareEngine(parser.value("beside"));
        return true;
    }
    if (parser.isSet("filling")) {
        measureFilling();
        return true;
    }
    if (parser.isSet("clusters")) {
        measureClusters();
        return true;
    }
    if (parser.isSet("scaling")) {
        measureScaling();
        return true;
    }
    const bool agrees = compareNetworks(parser.value("corners").split(','),
                                        !parser.isSet("no-mesh"), parser.value("epanet"));
    measureEngine();
    return agrees;
}

} // namespace

int main(int argc, char **argv)
{
    testing::isolateFromUser();
    QSurfaceFormat::setDefaultFormat(SpriteRenderer::surfaceFormat());
    if (std::find(argv, argv + argc, std::string_view("--window")) == argv + argc)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Times the solver beside others, and checks that flows agree.");
    parser.addHelpOption();
    parser.addOptions(
        {{"corners", "Sizes of network, with commas between.", "N", "100,1000,10000"},
         {"no-mesh", "Leave out the full meshes."},
         {"epanet", "Compare with this EPANET toolkit library too.", "LIBRARY"},
         {"beside", "Instead, time an engine beside another build of the game.", "PROGRAM"},
         {"scaling", "Instead, see how time and memory grow. Needs GNU time."},
         {"filling", "Instead, time a network that fills from dry, and one with gas."},
         {"clusters", "Instead, see what many engines or ships cost. Needs GNU time."},
         {"window", "Instead, time frames and edits. Needs a display."},
         {"scripts", "Instead, time Lua parts beside built-in ones."},
         {"sizing", "Instead, size each example's layout for this many random goals.", "N"},
         {"ngspice", "Instead, have ngspice solve the examples' netlists."}});
    parser.process(application);
    try {
        return run(parser) ? 0 : 1;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "\n%s\n", error.what());
        return 2;
    }
}
