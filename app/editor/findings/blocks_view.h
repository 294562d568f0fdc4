#pragma once

#include "app/report/report.h"

#include <QScrollArea>

namespace craftwright::editor {

/// Shows sentences, cards, sheets and charts, one below the other. They are made when it comes into view.
class BlocksView : public QScrollArea {
    Q_OBJECT

public:
    BlocksView();

    void setBlocks(std::vector<report::Block> blocks);

Q_SIGNALS:
    void revealRequested(const craftwright::RecordRef& record, const craftwright::FieldPath& field);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    // Null for a block with nothing in it.
    QWidget* widgetFor(const report::Sentence& sentence);
    QWidget* widgetFor(const report::Cards& cards);
    QWidget* widgetFor(const report::Sheet& sheet);
    QWidget* widgetFor(const report::Figure& figure);
    QWidget* widgetFor(const report::Diagram& diagram);

    std::vector<report::Block> m_blocks;
    bool m_needsBuilding = false;
};

} // namespace craftwright::editor
