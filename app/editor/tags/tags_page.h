#pragma once

#include "app/editor/document/document.h"
#include "app/editor/tags/tag_uses.h"
#include "app/editor/widgets/page.h"

class QLabel;
class QLineEdit;
class QStackedWidget;
class QTreeWidget;

namespace craftwright::editor {

/// The tree of tags with their use counts, and the records that use the current one.
class TagsPage : public Page {
    Q_OBJECT

public:
    explicit TagsPage(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void count();
    void showTree();
    void showUses();
    void addTag();
    void renameTag();
    void forgetTag();

    Document& m_document;
    TagUses m_uses;
    Tag m_current;
    bool m_isStale = true;
    QTreeWidget* m_tree;
    QTreeWidget* m_users;
    QLabel* m_title;
    QLabel* m_comment;
    QLineEdit* m_search;
    QStackedWidget* m_panes;
    QAction* m_rename;
    QAction* m_forget;
    BackgroundTask m_counting;
};

} // namespace craftwright::editor
