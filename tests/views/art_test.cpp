#include "core/parts/catalogue.h"
#include "tests/support/registry.h"
#include "views/art/part_art.h"

#include <QSvgRenderer>

using namespace hardstart;

class ArtTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPartHasADrawingDrivenByItsOwnValues()
    {
        const std::shared_ptr<const Catalogue> catalogue = Catalogue::load();
        QStringList faults;
        for (const PartType &type : catalogue->partTypes) {
            const PartArt &art = PartArt::of(type);
            if (art.layers.empty())
                faults << type.name + " has no drawing";
            if (art.plume.has_value() != (type.readingIndex(u"thrust_n") >= 0))
                faults << type.name + " has a plume or thrust, but not both";
            for (const PartArt::Layer &layer : art.layers) {
                if (!PartArt::drawing(layer.sprite).isValid())
                    faults << layer.sprite + " is missing";
                if (!layer.by.isEmpty() && type.readingIndex(layer.by) < 0 &&
                    type.tunableIndex(layer.by) < 0)
                    faults << type.name + " has no " + layer.by;
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }
};

HARDSTART_TEST(ArtTest)
#include "art_test.moc"
