#include "editor/test_firing.h"

namespace hardstart {

TestFiring::TestFiring(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::replaced, this, &TestFiring::forget);
    connect(&document.session(), &Session::published, this, &TestFiring::watch);
    forget();
    watch();
}

void TestFiring::forget()
{
    m_lastQuiet = m_document.snapshot().player().plan;
    m_before.reset();
}

void TestFiring::watch()
{
    const Snapshot &now = m_document.snapshot();
    const bool restarted = now.game.ticks < std::exchange(m_ticks, now.game.ticks);
    if (restarted)
        forget();
    if (now.player().thrust() == 0)
        m_lastQuiet = now.player().plan;
    else if (m_lastQuiet)
        m_before = std::exchange(m_lastQuiet, nullptr);
}

void TestFiring::rewind()
{
    m_document.session().setPaused(true);
    if (m_before)
        m_document.history().apply(difference(m_document.design(), m_before->design),
                                   tr("Back to before the firing"));
    m_document.session().post(Restart{});
}

} // namespace hardstart
