// libFuzzer's entry points. The first argument is --reader=NAME, which it leaves alone, and the
// last is the folder of its corpus.

#include "core/base/names.h"
#include "tests/fuzz/mutate.h"
#include "tests/fuzz/readers.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

#include <QFileInfo>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

const Reader *chosen = nullptr;

QByteArray bytesOf(const uint8_t *data, size_t size)
{
    return QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray();
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's
extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

extern "C" int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    isolateFromUser();
    const QString name = *argc > 1 ? QString((*argv)[1]).section('=', 1) : QString();
    chosen = &readers()[findNamed(readers(), name, "reader")];
    if (const QString corpus = (*argv)[*argc - 1]; QFileInfo(corpus).isDir()) {
        int count = 0;
        for (const QByteArray &sample : chosen->samples())
            writeFile(QString("%1/sample-%2").arg(corpus).arg(++count), sample);
    }
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    const QByteArray changed = mutated(bytesOf(data, size), seed);
    if (seed % 4 == 0 || !changed.startsWith('{') || std::cmp_greater(changed.size(), room))
        return LLVMFuzzerMutate(data, size, room);
    std::ranges::copy(changed, data);
    return changed.size();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    QString fault;
    refusalOf([&] { fault = chosen->read(bytesOf(data, size)); });
    if (!fault.isEmpty())
        qFatal("%s", qPrintable(fault));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
