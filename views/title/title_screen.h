#pragma once

#include "core/parts/catalogue.h"
#include "views/title/curtain.h"

class QBoxLayout;
class QPushButton;

namespace hardstart {

/// The game's name and its ways in, over a ship under thrust.
class TitleScreen : public Curtain
{
    Q_OBJECT

public:
    TitleScreen(const std::shared_ptr<const Catalogue> &catalogue, QWidget *window);

    /// `name` is the button's fixed word. One with no `about` is a lesser choice, at the foot.
    QPushButton *addChoice(const QString &name, const QString &text, const QString &about = {});

private:
    QBoxLayout *m_choices;
    QBoxLayout *m_lesser;
};

} // namespace hardstart
