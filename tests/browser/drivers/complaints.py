"""What the browser logs as wrong, less what a test causes on purpose."""

NO_STACK = "An error with no stack, such as a failed import"


class Complaints(list):
    """An excuse holds for the whole test, since a request that was on its way can fail late."""

    def __init__(self):
        self._excuses = []

    def excuse(self, *texts):
        self._excuses += texts

    def excuse_refusals(self, *statuses):
        self.excuse(*(f"status of {status}" for status in statuses))

    def excuse_lost_requests(self):
        self.excuse("net::ERR_")

    def excuse_missing_scripts(self):
        self.excuse("status of 404", "net::ERR_", "dynamically imported", "preload CSS", NO_STACK)

    def unexcused(self):
        return [line for line in self if not any(text in line for text in self._excuses)]
