#pragma once

#include "app/editor/findings/study.h"
#include "app/report/report.h"

#include <QFrame>

class QBoxLayout;
class QStackedWidget;

namespace craftwright::editor {

class BlocksView;

/// One tab of the Balance page: a question on the left, and its answer on the right.
class StudyPanel : public QFrame {
    Q_OBJECT

public:
    Study& study() { return *m_study; }

Q_SIGNALS:
    void revealRequested(const craftwright::RecordRef& record, const craftwright::FieldPath& field);

protected:
    /// `title` and `advice` fill the right side until there is an answer.
    StudyPanel(Document& document, const QString& verb, const QString& title, const QString& advice);

    /// Reads the question, or says what is wrong with it.
    virtual Result<Study::Work> prepare() = 0;

    Document& document() const { return m_document; }
    void addInput(const QString& caption, QWidget* input);
    /// Below the answer.
    void addFollowUp(QPushButton* action);
    void present(std::vector<report::Block> blocks);
    BlocksView& answer() const { return *m_answer; }

private:
    Document& m_document;
    Study* m_study;
    QBoxLayout* m_inputs;
    QBoxLayout* m_followUps;
    BlocksView* m_answer;
    QStackedWidget* m_panes;
};

} // namespace craftwright::editor
