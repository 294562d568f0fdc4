#include "app/editor/widgets/notices.h"

#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"

#include <QDialogButtonBox>
#include <QLineEdit>

namespace craftwright::editor {

EmptyState::EmptyState(const QIcon& icon, const QString& title, const QString& advice)
    : m_title(paragraph(title, "heading")), m_advice(paragraph(advice, "muted")), m_buttons(row({}, 8, {0, 8, 0, 0}))
{
    setProperty("role", "surface");
    m_title->setAlignment(Qt::AlignCenter);
    m_advice->setAlignment(Qt::AlignCenter);
    auto* middle = new QWidget;
    middle->setMaximumWidth(400);
    middle->setLayout(column({Stretch(), row({Stretch(), picture(icon, 40), Stretch()}), m_title, m_advice,
                              row({Stretch(), m_buttons, Stretch()}, 0), Stretch()}));
    QHBoxLayout* centred = row({Stretch(), middle, Stretch()}, 0, {20, 12, 20, 12});
    centred->setStretchFactor(middle, 100);
    setLayout(centred);
}

void EmptyState::setText(const QString& title, const QString& advice)
{
    m_title->setText(title);
    m_advice->setText(advice);
}

QPushButton* EmptyState::addButton(const QString& text, const std::function<void()>& action)
{
    QPushButton* added = button(text, {}, m_buttons->count() == 0 ? "primary" : "");
    connect(added, &QPushButton::clicked, this, action);
    m_buttons->addWidget(added);
    return added;
}

Banner::Banner(Tone tone) : m_text(paragraph({}))
{
    const auto index = static_cast<std::size_t>(tone);
    const std::array icons{icon("info", &Theme::accentText), icon(Severity::Warning), icon(Severity::Error)};
    setProperty("role", std::array{"info", "caution", "failure"}.at(index));
    QHBoxLayout* parts = row({picture(icons.at(index), 18), m_text}, 10, {12, 8, 10, 8});
    parts->setStretchFactor(m_text, 1);
    setLayout(parts);
    hide();
}

void Banner::setText(const QString& text)
{
    m_text->setText(text);
    setHidden(text.isEmpty());
}

QString Banner::text() const
{
    return m_text->text();
}

QPushButton* Banner::addButton(const QString& text, const std::function<void()>& action)
{
    QPushButton* added = button(text, {}, "link");
    connect(added, &QPushButton::clicked, this, action);
    layout()->addWidget(added);
    return added;
}

Prompt::Prompt(QWidget* parent, const QString& heading, const QString& text)
    : QDialog(parent ? parent->window() : nullptr),
      m_content(column({paragraph(heading, "title")}, 10)),
      m_buttons(new QDialogButtonBox)
{
    setWindowTitle("Craftwright");
    setAccessibleName(heading);
    m_content->addStrut(460);
    if (!text.isEmpty()) {
        QLabel* body = paragraph(text, "muted");
        body->setTextInteractionFlags(Qt::TextSelectableByMouse);
        add(body);
    }
    setLayout(column({m_content, m_buttons}, 20, {24, 22, 24, 18}));
}

void Prompt::add(QWidget* content)
{
    m_content->addWidget(content);
}

QPushButton* Prompt::addAnswer(const QString& text)
{
    const int number = ++m_answers;
    QPushButton* answer = button(text, {}, number == 1 ? "primary" : "");
    m_buttons->addButton(answer, number == 1 ? QDialogButtonBox::AcceptRole : QDialogButtonBox::DestructiveRole);
    answer->setDefault(number == 1);
    connect(answer, &QPushButton::clicked, this, [this, number] { done(number); });
    return answer;
}

void Prompt::addCancel()
{
    QPushButton* cancel = button("Cancel");
    m_buttons->addButton(cancel, QDialogButtonBox::RejectRole);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
}

void tell(QWidget* parent, const QString& heading, const QString& text)
{
    Prompt prompt(parent, heading, text);
    prompt.addAnswer("OK");
    prompt.exec();
}

void askForText(QWidget* parent, const QString& heading, const QString& advice, const QString& start,
                const QString& answer, const std::function<Result<>(const QString&)>& use)
{
    Prompt prompt(parent, heading, advice);
    auto* line = new QLineEdit(start);
    QLabel* objection = paragraph({}, "error");
    line->setAccessibleName(heading);
    prompt.add(framed(column({line, objection}), ""));
    QPushButton* accept = prompt.addAnswer(answer);
    prompt.addCancel();
    accept->setEnabled(!start.isEmpty());
    QObject::connect(line, &QLineEdit::textChanged, accept,
                     [accept](const QString& text) { accept->setEnabled(!text.trimmed().isEmpty()); });
    line->selectAll();
    line->setFocus();
    while (prompt.exec() != 0) {
        const Result<> done = use(line->text().trimmed());
        if (done)
            return;
        objection->setText(sentenceOf(done.error()));
    }
}

QString sentenceOf(const Failure& failure)
{
    const QString text = failure.file.empty() ? capitalised(failure.message) : toQt(failure.toString());
    return text.endsWith('.') || text.endsWith('?') ? text : text + '.';
}

void tellIfFailed(QWidget* parent, const Result<>& done, const QString& heading)
{
    if (!done)
        tell(parent, heading, sentenceOf(done.error()));
}

} // namespace craftwright::editor
