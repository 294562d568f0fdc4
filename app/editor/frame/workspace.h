#pragma once

#include "app/editor/document/document.h"
#include "app/editor/widgets/page.h"

class QActionGroup;
class QBoxLayout;
class QStackedWidget;

namespace craftwright::editor {

class ProblemsPanel;

/// The rail, the pages and the Problems panel, and the way from one page to another.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Document& document);

    /// `kind` is that of the records which the page reveals. Pages without keys get Ctrl+1 to Ctrl+0.
    void addPage(Page* page, const QString& name, const QString& iconName, std::optional<RecordKind> kind,
                 QKeySequence keys = {});
    /// A heading for the pages that follow.
    void addGroup(const QString& name);
    /// Pages added after this sit at the foot of the rail.
    void addGap();
    Page* currentPage() const;
    void showPage(Page* page);
    void reveal(const RecordRef& record, const FieldPath& field);
    void showProblems();

    // For the menus.
    QList<QAction*> pageActions() const;
    QAction* backAction() const { return m_back; }
    QAction* forwardAction() const { return m_forward; }
    QAction* problemsAction() const { return m_problemsAction; }

Q_SIGNALS:
    void playtestRequested(const craftwright::RecordRef& scenario);
    void remarked(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Visit {
        Page* page = nullptr;
        std::optional<RecordRef> record;
    };

    void switchTo(Page* page);
    void noteDeparture();
    void travel(std::vector<Visit>& from, std::vector<Visit>& to);
    void showState();

    Document& m_document;
    QBoxLayout* m_rail;
    QStackedWidget* m_pages;
    ProblemsPanel* m_problems;
    QActionGroup* m_pageActions;
    QAction* m_back;
    QAction* m_forward;
    QAction* m_problemsAction;
    std::map<RecordKind, Page*> m_pageOfKind;
    int m_numberedPages = 0;
    std::vector<Visit> m_past;
    std::vector<Visit> m_future;
};

} // namespace craftwright::editor
