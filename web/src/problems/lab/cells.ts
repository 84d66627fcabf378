import { constants } from "../../engine/generated";

export const { empty, wall, virus, classicWalls } = constants.lab;
