/** A table's page of release 0.1.0 that stays open across an upgrade loads this path when its game ends. */

export { awaitNextTable } from "../pages/night/table-redirect.js";
