## Private tables

purpose-daily = Daily deal
purpose-lesson = Lesson
purpose-retry = Second try, not counted
private-closed = This round was closed before its end.
private-day-ended = The day ended before you finished. `/{ $game } daily` has a new deal.
