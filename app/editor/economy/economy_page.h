#pragma once

#include "app/editor/findings/study.h"
#include "app/editor/widgets/page.h"
#include "app/report/report.h"

class QStackedWidget;
class QTabWidget;

namespace craftwright::editor {

/// The producer's report, a tab for each section.
class EconomyPage : public Page {
    Q_OBJECT

public:
    explicit EconomyPage(Document& document);

    Study& study() { return *m_study; }

private:
    Result<Study::Work> prepare();
    void present(const report::ReviewPtr& review);
    void showState();
    void record();
    void exportAs(const QString& suffix);

    Document& m_document;
    Study* m_study;
    report::ReviewPtr m_review;
    bool m_isRecorded = false;
    QPushButton* m_record;
    QPushButton* m_export;
    QTabWidget* m_sections;
    QStackedWidget* m_panes;
};

} // namespace craftwright::editor
