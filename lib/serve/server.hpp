// The server of `landbake edit`.
#pragma once
