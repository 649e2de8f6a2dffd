#include "views/teach/lesson_panel.h"

#include "models/wording/plain_text.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QEvent>
#include <QPushButton>

namespace turnscope::views {
namespace {

using namespace Qt::StringLiterals;
using wording::Meaning;

QString shown(const std::string &text)
{
    constexpr std::size_t maxBytes = 1500;
    return wording::visibleText(
        BytesView(text).substr(0, wording::characterBoundary(text, maxBytes)),
        wording::Charset::Utf8, wording::Lines::Kept);
}

} // namespace

LessonPanel::LessonPanel(scenario::Lesson lesson)
    : Guide(wording::oneLine(lesson.title, 80)),
      m_lesson(std::move(lesson)),
      m_back(addButton(tr("Back"), [this] { turn(-1); })),
      m_next(addButton({}, [this] { turn(1); })),
      m_choiceRow(new QGridLayout),
      m_choices(new QButtonGroup(this))
{
    for (std::size_t step = 0; step < m_lesson.steps.size(); ++step) {
        if (m_lesson.steps[step].question)
            m_slides.push_back({step, true});
        m_slides.push_back({step, false});
    }
    m_back->setToolTip(tr("Page Up"));
    m_next->setToolTip(tr("Page Down"));
    m_answer->setObjectName(u"answer"_s);
    m_text->setObjectName(u"lesson-text"_s);
    m_text->setAlignment(Qt::AlignTop);
    m_body->addWidget(m_answer);
    m_body->addWidget(m_text, 1);
    m_body->addLayout(m_choiceRow);

    connect(
        m_choices, &QButtonGroup::idClicked, this,
        [this](int choice) {
            m_predictions[m_slides[m_slide].step] = choice;
            m_next->setFocus();
            turn(1);
        },
        Qt::QueuedConnection); // Turning deletes the button.
    showSlide();
}

const scenario::Scene &LessonPanel::scene() const
{
    const scenario::LessonStep &step = m_lesson.steps[m_slides[m_slide].step];
    return m_slides[m_slide].asks ? step.before : step.after;
}

void LessonPanel::turn(int by)
{
    if (const std::size_t slide = m_slide + static_cast<std::size_t>(by); slide < m_slides.size()) {
        m_slide = slide;
        showSlide();
        emit sceneChanged();
    }
}

bool LessonPanel::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fit();
    return Guide::event(event);
}

/// A splitter does not ask how tall wrapped text is.
void LessonPanel::fit()
{
    setMinimumHeight(std::clamp(m_body->totalHeightForWidth(width()), 6 * fontMetrics().height(),
                                std::max(window()->height() / 2, 6 * fontMetrics().height())));
}

void LessonPanel::showSlide()
{
    const auto [position, asks] = m_slides[m_slide];
    const scenario::LessonStep &step = m_lesson.steps[position];
    m_subtitle->setText(tr("%1 of %2").arg(position + 1).arg(m_lesson.steps.size()));
    m_back->setEnabled(m_slide > 0);
    m_next->setEnabled(m_slide + 1 < m_slides.size());
    m_next->setText(asks ? tr("Reveal") : tr("Next"));
    m_text->setText(shown(asks ? step.question->text : step.explanation));
    m_answer->setVisible(step.question && !asks);
    qDeleteAll(m_choices->buttons());
    if (asks) {
        m_predictions.erase(position);
        constexpr std::size_t lettersInRow = 90;
        const std::size_t longest =
            std::ranges::max(step.question->choices, {}, &std::string::size).size();
        const int columns =
            static_cast<int>(std::max<std::size_t>(lettersInRow / (longest + 4), 1));
        for (const std::string &choice : step.question->choices) {
            auto *button = new QPushButton(wording::oneLine(choice, 80).replace(u'&', u"&&"_s));
            button->setMinimumWidth(1);
            const auto id = static_cast<int>(m_choices->buttons().size());
            m_choices->addButton(button, id);
            m_choiceRow->addWidget(button, id / columns, id % columns);
            button->show();
        }
    } else if (step.question) {
        const QString answer = shown(step.question->choices[step.question->answer]);
        const auto predicted = m_predictions.find(position);
        if (predicted == m_predictions.end())
            m_answer->setMarked({tr("The answer: %1").arg(answer), Meaning::Active});
        else if (std::cmp_equal(predicted->second, step.question->answer))
            m_answer->setMarked({tr("Right: %1").arg(answer), Meaning::Good});
        else
            m_answer->setMarked({tr("Not so. The answer: %1").arg(answer), Meaning::Doubtful});
    }
}

} // namespace turnscope::views
