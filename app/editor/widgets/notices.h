// How the editor tells people things: on an empty page, in a strip, or in a dialog.
#pragma once

#include "engine/model/base/result.h"

#include <QDialog>
#include <QFrame>

#include <functional>

class QBoxLayout;
class QDialogButtonBox;
class QLabel;
class QPushButton;

namespace craftwright::editor {

/// Fills a pane that has nothing to show, and says what to do next.
class EmptyState : public QFrame {
public:
    explicit EmptyState(const QIcon& icon, const QString& title = {}, const QString& advice = {});

    void setText(const QString& title, const QString& advice);
    /// The first is the primary one.
    QPushButton* addButton(const QString& text, const std::function<void()>& action);

private:
    QLabel* m_title;
    QLabel* m_advice;
    QBoxLayout* m_buttons;
};

enum class Tone { Info, Caution, Failure };

/// A tinted strip with a sentence; hidden while it has none.
class Banner : public QFrame {
public:
    explicit Banner(Tone tone);

    void setText(const QString& text);
    QString text() const;
    QPushButton* addButton(const QString& text, const std::function<void()>& action);

private:
    QLabel* m_text;
};

/// A question or a report: a heading, a text, any further content, and buttons.
class Prompt : public QDialog {
    Q_OBJECT

public:
    Prompt(QWidget* parent, const QString& heading, const QString& text);

    void add(QWidget* content);
    /// `exec` returns the number of the chosen answer, from 1, or 0 for Cancel. The first answer is the default.
    QPushButton* addAnswer(const QString& text);
    void addCancel();

private:
    QBoxLayout* m_content;
    QDialogButtonBox* m_buttons;
    int m_answers = 0;
};

void tell(QWidget* parent, const QString& heading, const QString& text);
/// Asks for a line of text until `use` takes it or the user cancels. It is never blank.
void askForText(QWidget* parent, const QString& heading, const QString& advice, const QString& start,
                const QString& answer, const std::function<Result<>(const QString&)>& use);
/// A failure's message as a sentence, after its place if it has one.
QString sentenceOf(const Failure& failure);
void tellIfFailed(QWidget* parent, const Result<>& done, const QString& heading = "That did not work");

} // namespace craftwright::editor
