// Work that the user waits for. It runs off the UI thread; meanwhile windows repaint but take no input, and after a
// moment a notice says what is going on.
#pragma once

#include <QWidget>

#include <functional>
#include <memory>
#include <optional>

namespace craftwright::editor {

enum class Cancel { Impossible, Offered };

/// False if the user cancelled. The work then ends by itself, unseen.
bool runWhileWaiting(QWidget* parent, const QString& activity, Cancel cancel, std::function<void()> work);
bool isWaiting();

/// For work that is short, or must not be left half done.
template <class Work>
auto resultOf(QWidget* parent, const QString& activity, const Work& work)
{
    std::optional<decltype(work())> result;
    runWhileWaiting(parent, activity, Cancel::Impossible, [&] { result.emplace(work()); });
    return std::move(*result);
}

/// The work may outlive the call, so it must own what it reads, and change nothing.
template <class Work>
auto resultUnlessCancelled(QWidget* parent, const QString& activity, Work work)
{
    using Answer = std::optional<decltype(work())>;
    const auto result = std::make_shared<Answer>();
    const bool isDone = runWhileWaiting(parent, activity, Cancel::Offered,
                                        [result, work = std::move(work)] { result->emplace(work()); });
    return isDone ? std::move(*result) : Answer();
}

} // namespace craftwright::editor
